title: "Towers"
timeLimitMs: 1000
memoryLimitMb: 128
