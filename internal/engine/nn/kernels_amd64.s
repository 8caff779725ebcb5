//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Each kernel has a portable twin in kernels.go that says what it does.

// A bank's 16-bit sums fill Y0 to Y7, an orientation to a register.
#define EACH_SUM(do) do(0, Y0); do(32, Y1); do(64, Y2); do(96, Y3); do(128, Y4); do(160, Y5); do(192, Y6); do(224, Y7)

#define LOAD(at, sum) VMOVDQU at(DI), sum

// APPLY adds or subtracts the rows of a feature. AX steps through its orbit as
// place.row does, by one mirroring or transposition at a time.
#define APPLY(op, feature) \
	MOVWQZX feature, AX;       \
	MOVL    (R10)(AX*4), AX;   \
	MOVL    AX, R8;            \
	ANDL    $4, R8;            \
	SHLQ    $5, AX;            \
	LEAQ    32(R8*8), R8; \
	MOVQ    R8, R9;            \
	XORQ    $96, R9;           \
	op      (SI)(AX*1), Y0, Y0; XORQ R8, AX;   \
	op      (SI)(AX*1), Y1, Y1; XORQ R9, AX;   \
	op      (SI)(AX*1), Y3, Y3; XORQ R8, AX;   \
	op      (SI)(AX*1), Y2, Y2; XORQ $128, AX; \
	op      (SI)(AX*1), Y6, Y6; XORQ R8, AX;   \
	op      (SI)(AX*1), Y7, Y7; XORQ R9, AX;   \
	op      (SI)(AX*1), Y5, Y5; XORQ R8, AX;   \
	op      (SI)(AX*1), Y4, Y4

// The sum is stored, clipped, squared as (32 * sum * sum) >> 15, and added to Y11.
#define SQUARE(at, sum) \
	VMOVDQU   sum, at(DI);  \
	VPMAXSW   Y8, sum, sum; \
	VPMINSW   Y9, sum, sum; \
	VPSLLW    $5, sum, Y10; \
	VPMULHRSW Y10, sum, sum; \
	VPADDW    sum, Y11, Y11

// func swapAndWeighAVX2(sums *orbit, b *bank, swaps []swap) int32
TEXT ·swapAndWeighAVX2(SB), NOSPLIT, $0-44
	MOVQ  sums+0(FP), DI
	MOVQ  b+8(FP), DX
	MOVQ  bank_orbits(DX), SI
	MOVQ  bank_places(DX), R10
	MOVQ  swaps_base+16(FP), BX
	MOVQ  swaps_len+24(FP), CX
	EACH_SUM(LOAD)
	TESTQ CX, CX
	JZ    weigh

swap:
	APPLY(VPSUBW, swap_out(BX))
	APPLY(VPADDW, swap_in(BX))
	ADDQ $swap__size, BX
	DECQ CX
	JNZ  swap

weigh:
	VPXOR        Y8, Y8, Y8
	VPCMPEQW     Y9, Y9, Y9
	VPSRLW       $6, Y9, Y9 // 1023
	VPXOR        Y11, Y11, Y11
	EACH_SUM(SQUARE)
	VPMADDWD     bank_outputs(DX), Y11, Y0
	VEXTRACTI128 $1, Y0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPADDD       X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPADDD       X1, X0, X0
	VMOVD        X0, AX
	VZEROUPPER
	MOVL         AX, ret+40(FP)
	RET

// In training an orientation takes two registers, so a bank fills all sixteen.
#define EACH_ORIENTATION(do) \
	do(0, Y0, Y1); do(1, Y2, Y3); do(2, Y4, Y5); do(3, Y6, Y7); \
	do(4, Y8, Y9); do(5, Y10, Y11); do(6, Y12, Y13); do(7, Y14, Y15)

#define ZERO(n, low, high) VXORPS low, low, low; VXORPS high, high, high
#define STORE(n, low, high) VMOVUPS low, (64*n)(DI); VMOVUPS high, (64*n+32)(DI)
#define GATHER(n, low, high) \
	MOVWQZX (2*n)(DX)(AX*1), R8;  \
	SHLQ    $6, R8;               \
	VADDPS  (SI)(R8*1), low, low; \
	VADDPS  32(SI)(R8*1), high, high

// func gatherAVX2(sums *[8]vector, rows []vector, mirrors [][8]Feature, features []Feature)
TEXT ·gatherAVX2(SB), NOSPLIT, $0-80
	MOVQ  sums+0(FP), DI
	MOVQ  rows_base+8(FP), SI
	MOVQ  mirrors_base+32(FP), DX
	MOVQ  features_base+56(FP), BX
	MOVQ  features_len+64(FP), CX
	EACH_ORIENTATION(ZERO)
	TESTQ CX, CX
	JZ    done

feature:
	MOVWQZX (BX), AX
	SHLQ    $4, AX
	EACH_ORIENTATION(GATHER)
	ADDQ    $2, BX
	DECQ    CX
	JNZ     feature

done:
	EACH_ORIENTATION(STORE)
	VZEROUPPER
	RET

// func scatterAVX2(slopes *[8]vector, rows []vector, mirrors [][8]Feature, features []Feature)
TEXT ·scatterAVX2(SB), NOSPLIT, $0-80
	MOVQ  slopes+0(FP), DI
	MOVQ  rows_base+8(FP), SI
	MOVQ  mirrors_base+32(FP), DX
	MOVQ  features_base+56(FP), BX
	MOVQ  features_len+64(FP), R9
	MOVQ  $8, R10
	TESTQ R9, R9
	JZ    done

orientation:
	VMOVUPS (DI), Y0
	VMOVUPS 32(DI), Y1
	XORQ    CX, CX

feature:
	MOVWQZX (BX)(CX*2), AX
	SHLQ    $4, AX
	MOVWQZX (DX)(AX*1), AX
	SHLQ    $6, AX
	VADDPS  (SI)(AX*1), Y0, Y2
	VADDPS  32(SI)(AX*1), Y1, Y3
	VMOVUPS Y2, (SI)(AX*1)
	VMOVUPS Y3, 32(SI)(AX*1)
	INCQ    CX
	CMPQ    CX, R9
	JB      feature
	ADDQ    $64, DI
	ADDQ    $2, DX
	DECQ    R10
	JNZ     orientation

done:
	VZEROUPPER
	RET

#define ACTIVATE(at, squares) \
	VMAXPS  at(DI), Y2, Y4;       \
	VCMPPS  $1, Y3, Y4, Y5;       \
	VMINPS  Y3, Y4, Y4;           \
	VMULPS  Y4, Y4, Y6;           \
	VADDPS  Y6, squares, squares; \
	VANDPS  Y5, Y4, Y4;           \
	VADDPS  Y4, Y4, Y4;           \
	VMULPS  at(SI), Y4, Y4;       \
	VMOVUPS Y4, at(DI)

// func activateAVX2(sums *[8]vector, weights, squares *vector)
TEXT ·activateAVX2(SB), NOSPLIT, $0-24
	MOVQ         sums+0(FP), DI
	MOVQ         weights+8(FP), SI
	MOVQ         squares+16(FP), DX
	ZERO(0, Y0, Y1)
	VXORPS       Y2, Y2, Y2
	MOVL         $0x3f800000, AX // 1.0
	VMOVD        AX, X3
	VBROADCASTSS X3, Y3
	MOVQ         $8, CX

orientation:
	ACTIVATE(0, Y0)
	ACTIVATE(32, Y1)
	ADDQ $64, DI
	DECQ CX
	JNZ  orientation

	VMOVUPS Y0, (DX)
	VMOVUPS Y1, 32(DX)
	VZEROUPPER
	RET
