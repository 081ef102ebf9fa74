//go:build !purego

#include "textflag.h"

// func markAVX2(floor, hazard *uint64, text *byte, n int, symbols *[4]byte) (ok, wet bool)
TEXT ·markAVX2(SB), NOSPLIT, $0-42
	MOVQ floor+0(FP), DI
	MOVQ hazard+8(FP), DX
	MOVQ text+16(FP), SI
	MOVQ n+24(FP), CX
	MOVQ symbols+32(FP), AX
	VPBROADCASTB 0(AX), Y8  // floor
	VPBROADCASTB 1(AX), Y9  // wall
	VPBROADCASTB 2(AX), Y10 // hazard
	VPBROADCASTB 3(AX), Y11 // the row's bit
	MOVB $0, ok+40(FP)
	MOVB $0, wet+41(FP)
	XORQ BX, BX

next:
	VMOVDQU   (SI)(BX*1), Y0
	VPCMPEQB  Y0, Y8, Y1
	VPCMPEQB  Y0, Y9, Y2
	VPOR      Y1, Y2, Y2
	VPMOVMSKB Y2, AX
	INCL      AX            // zero if all 32 are floor or wall
	JNZ       other

store:
	VPAND   Y1, Y11, Y1
	VPOR    (DI)(BX*1), Y1, Y1
	VMOVDQU Y1, (DI)(BX*1)
	ADDQ    $32, BX
	CMPQ    BX, CX
	JB      next
	MOVB    $1, ok+40(FP)

done:
	VZEROUPPER
	RET

other:
	VPCMPEQB  Y0, Y10, Y3
	VPOR      Y3, Y2, Y2
	VPMOVMSKB Y2, AX
	INCL      AX
	JNZ       done
	VPAND     Y3, Y11, Y3
	VPOR      (DX)(BX*1), Y3, Y3
	VMOVDQU   Y3, (DX)(BX*1)
	MOVB      $1, wet+41(FP)
	JMP       store
