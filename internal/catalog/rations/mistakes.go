package rations

import (
	"slices"

	"github.com/gridwave/gridwave/internal/form"
	"github.com/gridwave/gridwave/internal/kit/search"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/puzzle"
)

func mistakes(f *form.Form) []puzzle.Mistake {
	common := search.MistakesOf(rightRules())
	own := []puzzle.Mistake{{
		ID:       "no-island-missed",
		Title:    msg.New("An empty list is returned when there is no island", "섬이 없을 때 빈 배열을 반환합니다"),
		Why:      msg.New("The answer is then a list with one entry, -1.", "이때의 답은 -1 하나가 든 배열입니다."),
		Hint:     msg.New("After the scan, return [-1] if the list is still empty.", "다 훑은 뒤에도 배열이 비어 있으면 [-1]을 반환하세요."),
		Models:   puzzle.Vary(rightRules(), func(g *rules) { g.noIsland = "[]" }),
		Examples: []string{`["XXX","XXX","XXX"]` + "\n"},
	}, {
		ID:     "cells-not-food",
		Title:  msg.New("An island's cells are counted, not its food", "식량이 아니라 섬의 칸 수를 셉니다"),
		Why:    msg.New("A cell has food for as many days as its digit says.", "각 칸에는 적힌 숫자만큼의 식량이 있습니다."),
		Hint:   msg.New("Add the cell's digit to the sum, and not 1.", "합에 1이 아니라 그 칸의 숫자를 더하세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.food = func(form.Cell) int { return 1 } }),
	}, {
		ID:     "character-code-added",
		Title:  msg.New("A digit's character code is added", "숫자 문자의 코드 값을 더합니다"),
		Why:    msg.New("The rows are strings, and as a number the character '1' is 49.", "각 행은 문자열이고, 문자 '1'을 수로 쓰면 49입니다."),
		Hint:   msg.New("Subtract '0' from the character. In Kotlin use digitToInt(), not toInt().", "문자에서 '0'을 빼세요. Kotlin에서는 toInt()가 아니라 digitToInt()를 쓰세요."),
		Models: puzzle.Vary(rightRules(), func(g *rules) { g.food = func(land form.Cell) int { return int(land) } }),
	}}
	return slices.Concat(own, common.OfSums(), []puzzle.Mistake{
		common.LoneCellMissed(), common.ForwardOnly(), common.ScanOverwritten(), common.ScanStopsShort(), common.OffsetsPileUp(),
		common.MissingDirection(), common.WrongDirection(), common.Diagonals(), common.NegativeIndex(), common.BoundOffByOne(),
		puzzle.Swapped(f, rightRules(), puzzle.Reframing(sea), puzzle.Squaring(sea)),
	})
}
