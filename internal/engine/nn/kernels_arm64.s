//go:build !purego

#include "textflag.h"

// This is written by hand because avo knows only x86. Go's assembler lacks these
// signed instructions, so they are encoded here. They take the numbers of
// registers, the result last, and work on 16-bit lanes.
#define ENCODE(opcode, m, n, d) WORD $(opcode | (m)<<16 | (n)<<5 | (d))
#define SMAX(m, n, d) ENCODE(0x4e606400, m, n, d)
#define SMIN(m, n, d) ENCODE(0x4e606c00, m, n, d)
#define SQRDMULH(m, n, d) ENCODE(0x6e60b400, m, n, d)
#define SMLAL(m, n, d) ENCODE(0x0e608000, m, n, d)
#define SMLAL2(m, n, d) ENCODE(0x4e608000, m, n, d)

// A bank's sums fill V0 to V15, an orientation to each pair.
#define ROW(op, low, high) \
	ADD  R5, R1, R8;             \
	VLD1 (R8), [V16.H8, V17.H8]; \
	op   V16.H8, low.H8, low.H8; \
	op   V17.H8, high.H8, high.H8

// APPLY adds or subtracts the rows of the next feature. R5 steps through its orbit
// as in orders, by mirroring the files (R6) or the ranks (R7), or transposing.
#define APPLY(op) \
	MOVHU.P 2(R3), R5;       \
	MOVWU   (R2)(R5<<2), R5; \
	AND     $4, R5, R6;      \
	LSL     $3, R6;          \
	ADD     $32, R6;         \
	EOR     $96, R6, R7;     \
	LSL     $5, R5;          \
	ROW(op, V0, V1); EOR R6, R5;   \
	ROW(op, V2, V3); EOR R7, R5;   \
	ROW(op, V6, V7); EOR R6, R5;   \
	ROW(op, V4, V5); EOR $128, R5; \
	ROW(op, V12, V13); EOR R6, R5; \
	ROW(op, V14, V15); EOR R7, R5; \
	ROW(op, V10, V11); EOR R6, R5; \
	ROW(op, V8, V9)

// SQUARE clips a sum between V20 and V21, and adds (64 * sum * sum) >> 16, rounded, to a total.
#define SQUARE(sum, total) \
	SMAX(20, sum, 16);        \
	SMIN(21, 16, 16);         \
	VSHL $5, V16.H8, V17.H8;  \
	SQRDMULH(17, 16, 16);     \
	VADD V16.H8, total.H8, total.H8

#define SQUARES(first) SQUARE(first, V22); SQUARE(first+1, V23); SQUARE(first+2, V22); SQUARE(first+3, V23)

// func swapAndWeighNEON(sums, orbits *orbit, places *place, outputs *[lanes]int16, swaps []swap) int32
TEXT ·swapAndWeighNEON(SB), NOSPLIT, $0-60
	MOVD   sums+0(FP), R0
	MOVD   orbits+8(FP), R1
	MOVD   places+16(FP), R2
	MOVD   swaps_base+32(FP), R3
	MOVD   swaps_len+40(FP), R4
	MOVD   R0, R8
	VLD1.P 64(R8), [V0.H8, V1.H8, V2.H8, V3.H8]
	VLD1.P 64(R8), [V4.H8, V5.H8, V6.H8, V7.H8]
	VLD1.P 64(R8), [V8.H8, V9.H8, V10.H8, V11.H8]
	VLD1   (R8), [V12.H8, V13.H8, V14.H8, V15.H8]
	CBZ    R4, weigh

swap:
	APPLY(VSUB)
	APPLY(VADD)
	SUB  $1, R4
	CBNZ R4, swap

weigh:
	VST1.P [V0.H8, V1.H8, V2.H8, V3.H8], 64(R0)
	VST1.P [V4.H8, V5.H8, V6.H8, V7.H8], 64(R0)
	VST1.P [V8.H8, V9.H8, V10.H8, V11.H8], 64(R0)
	VST1   [V12.H8, V13.H8, V14.H8, V15.H8], (R0)
	MOVD   $1023, R5
	VDUP   R5, V21.H8
	VEOR   V20.B16, V20.B16, V20.B16
	VMOV   V20.B16, V22.B16
	VMOV   V20.B16, V23.B16
	SQUARES(0)
	SQUARES(4)
	SQUARES(8)
	SQUARES(12)

	MOVD  outputs+24(FP), R5
	VLD1  (R5), [V16.H8, V17.H8]
	SMLAL(16, 22, 20)
	SMLAL2(16, 22, 20)
	SMLAL(17, 23, 20)
	SMLAL2(17, 23, 20)
	VADDV V20.S4, V20
	VMOV  V20.S[0], R5
	MOVW  R5, ret+56(FP)
	RET
