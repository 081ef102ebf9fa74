package trial

import (
	"maps"
	"math"
	"slices"

	"github.com/gridwave/gridwave/internal/gen"
	"github.com/gridwave/gridwave/internal/msg"
	"github.com/gridwave/gridwave/internal/program"
)

// At a judge each process has a hash seed of its own, and a warm runtime has one for life.
// So a program that may depend on it gets several runtimes, and each input goes to one of them.

// hashSeedCount is enough to miss a fault that shows under half of all seeds only once in 4,096 checks.
const hashSeedCount = 12

// hashSeedStream keeps the hash seeds apart from the inputs that are drawn with the user's seed.
const hashSeedStream = 1 << 59

// hashSeedsFor returns the seeds to launch a program with. One that cannot depend on them gets only 0, which sets none.
func hashSeedsFor(p *program.Program, seed uint64) []uint32 {
	if !p.MayDependOnHashSeed() {
		return []uint32{0}
	}
	rng := gen.NewRand(seed, hashSeedStream)
	seeds := make([]uint32, hashSeedCount)
	for i := range seeds {
		seeds[i] = 1 + rng.Uint32N(math.MaxUint16)
	}
	return seeds
}

func (b *Bench) hashSeedOf(key inputKey) uint32 {
	mixed := key>>32 ^ key // so that the high bits count too
	return b.hashSeeds[mixed%inputKey(len(b.hashSeeds))]
}

// keepHashSeedOf gives every later launch the seed that a failure has had, so that it can be
// shrunk. First it finds out whether that seed was to blame.
func (b *Bench) keepHashSeedOf(failure Trial) {
	seeds := b.hashSeeds
	own := b.hashSeedOf(failure.key)
	differs := func(seed uint32) bool {
		b.hashSeeds = []uint32{seed}
		other := b.launch(failure.Case, b.quickest(failure.Renamed("")), b.ShortLimit())
		return other.Ended() && !other.same(failure)
	}
	isQuick := !failure.Verdict.Runaway() && failure.Time < b.ShortLimit()
	toBlame := len(seeds) > 1 && isQuick && slices.ContainsFunc(seeds, differs)
	b.hashSeeds = []uint32{own}
	if !toBlame {
		return
	}
	// What has passed with another seed may fail with this one.
	maps.DeleteFunc(b.known, func(_ string, t Trial) bool { return t.Passed() })
	b.record.Flaky = true
	b.Note(msg.New("The result depends on the order of a set, which Python changes from run to run. To see this result again, set the variable PYTHONHASHSEED to %d.",
		"집합(set)의 순서에 따라 결과가 달라지는데, Python은 실행할 때마다 그 순서를 바꿉니다. 이 결과를 다시 보려면 PYTHONHASHSEED=%d 환경 변수를 설정하고 실행하세요.", own))
}
