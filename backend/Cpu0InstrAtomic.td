//===-- Cpu0InstrAtomic.td - Atomic operations -------------*- tablegen -*-===//
//
// The reference core has none of these instructions.
//
//===----------------------------------------------------------------------===//

def LL : Load<0x61, "ll">;

// Stores $value unless something came between it and its ll, and says which.
let mayStore = true, Constraints = "$ra = $value" in
def SC : FormatL<0x62, (outs GPR:$ra), (ins GPR:$value, GPR:$rb, simm16:$imm),
                 "sc\t$ra, ${imm}(${rb})">;

let hasSideEffects = true, ra = 0, rb = 0, rc = 0 in
def SYNC : FormatA<0x60, (outs), (ins), "sync">;

// A loop of ll and sc. It stays whole until it is printed, so that no spill
// lands inside it. The results are written while the inputs are still needed.
let mayLoad = true, mayStore = true,
    Constraints = "@earlyclobber $old,@earlyclobber $scratch" in
def COMPARE_AND_SWAP : Pseudo<(outs GPR:$old, GPR:$scratch),
                              (ins GPR:$address, GPR:$expected, GPR:$new), 8>;

let Predicates = [Chapter12_1] in {
// With one core that runs in order, every aligned access is atomic.
def : LoadPat<atomic_load_sext_8, LB>;
def : LoadPat<atomic_load_azext_8, LBU>;
def : LoadPat<atomic_load_sext_16, LH>;
def : LoadPat<atomic_load_azext_16, LHU>;
def : LoadPat<atomic_load_nonext_32, LD>;
def : StorePat<atomic_store_8, SB>;
def : StorePat<atomic_store_16, SH>;
def : StorePat<atomic_store_32, ST>;

def : Pat<(atomic_fence timm, timm), (SYNC)>;
def : Pat<(atomic_cmp_swap_i32 i32:$address, i32:$expected, i32:$new),
          (COMPARE_AND_SWAP $address, $expected, $new)>;
}
