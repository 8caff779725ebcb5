package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:staticcheck // avo reads as assembly only this way
	. "github.com/mmcloughlin/avo/operand" //nolint:staticcheck // likewise
)

// swapSlotsAVX512 copies features into the slots, sixteen at a time, and lists those that differ.
func swapSlotsAVX512() {
	TEXT("swapSlotsAVX512", NOSPLIT, "func(slots, features, swaps *byte) uint")
	const maxSlots, atOnce = 128, 16
	slots, features, swaps, count := pointer("slots"), pointer("features"), pointer("swaps"), GP64()
	XORQ(count, count)
	for at := 0; at < 2*maxSlots; at += 2 * atOnce {
		narrow, out, in, differ, found := YMM(), ZMM(), ZMM(), K(), GP64()
		VPMOVZXWD(slots.Offset(at), out)
		VMOVDQU(features.Offset(at), narrow)
		VMOVDQU(narrow, slots.Offset(at))
		VPMOVZXWD(narrow, in)
		VPCMPD(U8(4), out, in, differ)
		VPSLLD(U8(16), in, in)
		VPORD(in, out, in)
		VPCOMPRESSD(in, differ, in)
		VMOVDQU64(in, swaps.Idx(count, 4))
		KMOVW(differ, found.As32())
		POPCNTL(found.As32(), found.As32())
		ADDQ(found, count)
	}
	VZEROUPPER()
	Store(count, ReturnIndex(0))
	RET()
}
