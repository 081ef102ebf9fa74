package web

import (
	"strings"
	"testing"

	"github.com/gridwave/gridwave/internal/catalog"
	"github.com/gridwave/gridwave/internal/puzzle"
	. "github.com/gridwave/gridwave/internal/testkit"
)

// A press is what a button left in the editor.
type press struct {
	Button string
	Before string // the input
	After  string
	Says   string // all complaints that are shown
}

// pressAll chooses a puzzle, and presses each Add, then Blank board, and each Add again.
// It runs inside the page, since a round trip for each step would take most of the time.
func (t *tab) pressAll(p *puzzle.Puzzle) []press {
	t.Helper()
	return evaluate[[]press](t, `(async () => {
		const find = selector => document.querySelector(selector);
		const settle = async () => {
			while (find('[aria-busy]').ariaBusy === 'true') await new Promise(done => setTimeout(done));
		};
		find('[name=puzzle]').value = %q;
		find('[name=puzzle]').dispatchEvent(new Event('change'));
		await settle();
		const adds = [...document.querySelectorAll('[name^=add-]')].filter(add => add.checkVisibility());
		const presses = [];
		for (const button of [...adds, find('[name=blank]'), ...adds]) {
			const before = find('#input').value;
			button.click();
			await settle();
			const complaints = [...document.querySelectorAll('#notice, #error, #invalid')].filter(e => !e.hidden);
			presses.push({ button: button.name, before, after: find('#input').value, says: complaints.map(e => e.innerText).join(' ') });
		}
		return presses;
	})()`, p.Name)
}

func TestBlankBoardAndAddAreValidInEveryPuzzle(t *testing.T) {
	OnlyLong(t)
	tab := newTab(t)
	tab.openEditor()
	for _, p := range catalog.All() {
		for _, press := range tab.pressAll(p) {
			err := p.Form.Validate(strings.NewReader(press.After))
			// A case that was just added is blank already.
			mayStay := press.Button == "blank" && p.Form.Cases != nil
			if err != nil || press.After == press.Before && !mayStay || press.Says != "" {
				t.Errorf("%s: %s gives %q. The editor says %q, and validate: %v", p.Name, press.Button, press.After, press.Says, err)
			}
		}
	}
}

func TestBlankBoardAndAddSayWhyTheyCannotBeValid(t *testing.T) {
	OnlyLong(t)
	tab := newTab(t)
	tab.openEditor()
	for _, c := range []struct{ puzzle, input, button, where, why string }{
		{"trees", "1 1 1\n1\n1 1 1\n", "add-M", "#notice", "no room"},
		{"snake", "2\n3\n1 2\n2 1\n2 2\n1\n1 D\n", "add-K", "#notice", "no room"},
		{"snake", "2\n0\n1\n10000 D\n", "add-L", "#error", "from 1 to 10000"},
		{"paper", "1 2 1\n0 0 1 1\n", "add-K", "#error", "cover the whole sheet"},
		{"dice", "1 1 0 0 1000\n0\n" + strings.Repeat("1 ", 999) + "1\n", "add-K", "#invalid", "from 1 to 1000"},
		{"cheese", "3 3\n0 0 0\n0 1 0\n0 0 0\n", "blank", "#invalid", "5 to 100 cells a side"},
	} {
		tab.openLink(c.puzzle, c.input)
		tab.click(c.button)
		tab.sees(c.where, "~"+c.why)
	}
}
