//go:build !purego

#include "textflag.h"

// This is written by hand because avo knows only x86. Go's assembler lacks these
// signed instructions, so they are encoded here. They take the numbers of
// registers, the result last, and work on 16-bit lanes.
#define ENCODE(opcode, m, n, d) WORD $(opcode | (m)<<16 | (n)<<5 | (d))
#define SMAX(m, n, d) ENCODE(0x4e606400, m, n, d)
#define SMIN(m, n, d) ENCODE(0x4e606c00, m, n, d)
#define SQRDMULH(m, n, d) ENCODE(0x6e60b400, m, n, d)

// A bank's sums fill V0 to V15, an orientation to each pair.
#define START(a, b, c, d) VDUP R5, a.H8; VDUP R5, b.H8; VDUP R5, c.H8; VDUP R5, d.H8

#define ROW(low, high) \
	ADD  R5, R1, R8;             \
	VLD1 (R8), [V16.H8, V17.H8]; \
	VADD V16.H8, low.H8, low.H8; \
	VADD V17.H8, high.H8, high.H8

// SQUARE clips a sum between V20 and V21, and adds (64 * sum * sum) >> 16, rounded, to a total.
#define SQUARE(sum, total) \
	SMAX(20, sum, 16);        \
	SMIN(21, 16, 16);         \
	VSHL $5, V16.H8, V17.H8;  \
	SQRDMULH(17, 16, 16);     \
	VADD V16.H8, total.H8, total.H8

#define SQUARES(first) SQUARE(first, V22); SQUARE(first+1, V23); SQUARE(first+2, V22); SQUARE(first+3, V23)

// func poolNEON(squares *[lanes]int16, orbits *orbit, places *place, features []Feature)
TEXT ·poolNEON(SB), NOSPLIT, $0-48
	MOVD squares+0(FP), R0
	MOVD orbits+8(FP), R1
	MOVD places+16(FP), R2
	MOVD features_base+24(FP), R3
	MOVD features_len+32(FP), R4

	// The sums start with what cancels the rows' biases.
	LSL $15, R4, R5
	START(V0, V1, V2, V3)
	START(V4, V5, V6, V7)
	START(V8, V9, V10, V11)
	START(V12, V13, V14, V15)
	CBZ R4, square

feature:
	// R5 steps through the orbit as in orders, by mirroring the files (R6) or the ranks (R7), or transposing.
	MOVHU.P 2(R3), R5
	MOVHU   (R2)(R5<<1), R5
	AND     $4, R5, R6
	LSL     $3, R6
	ADD     $32, R6
	EOR     $96, R6, R7
	LSL     $5, R5
	ROW(V0, V1); EOR R6, R5
	ROW(V2, V3); EOR R7, R5
	ROW(V6, V7); EOR R6, R5
	ROW(V4, V5); EOR $128, R5
	ROW(V12, V13); EOR R6, R5
	ROW(V14, V15); EOR R7, R5
	ROW(V10, V11); EOR R6, R5
	ROW(V8, V9)
	SUB     $1, R4
	CBNZ    R4, feature

square:
	MOVD $1023, R5
	VDUP R5, V21.H8
	VEOR V20.B16, V20.B16, V20.B16
	VMOV V20.B16, V22.B16
	VMOV V20.B16, V23.B16
	SQUARES(0)
	SQUARES(4)
	SQUARES(8)
	SQUARES(12)
	VST1 [V22.H8, V23.H8], (R0)
	RET
