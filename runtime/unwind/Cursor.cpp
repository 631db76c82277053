//===-- Cursor.cpp - libunwind's cursor, over Cpu0's registers ------------===//

#include "Registers.hpp"

/// In context.S, which shares the layout of Cpu0Registers.
extern "C" [[noreturn]] void __cpu0_restore_context(const void *Context);

namespace libunwind {

/// The registers of one frame. libunwind chooses the members' names.
class Cpu0Registers {
  static constexpr int StackPointer = 13;
  uint32_t General[16] = {};
  uint32_t PC = 0;

  uint32_t &at(int Number) {
    if (Number == UNW_REG_IP)
      return PC;
    return General[Number == UNW_REG_SP ? StackPointer : Number];
  }

public:
  using reg_t = uint32_t;
  using link_reg_t = uint32_t;
  using link_hardened_reg_arg_t = const link_reg_t &;

  Cpu0Registers() = default;
  Cpu0Registers(const void *Context) { memcpy(this, Context, sizeof(*this)); }
  void jumpto() { __cpu0_restore_context(this); }

  static int getArch() { return -1; } // None that needs special treatment.
  static const char *getRegisterName(int) { return "register"; }
  static constexpr int lastDwarfRegNum() {
    return _LIBUNWIND_HIGHEST_DWARF_REGISTER;
  }

  bool validRegister(int Number) const {
    return Number >= UNW_REG_SP && Number <= lastDwarfRegNum();
  }
  uint32_t getRegister(int Number) const {
    return const_cast<Cpu0Registers *>(this)->at(Number);
  }
  void setRegister(int Number, uint32_t Value) { at(Number) = Value; }
  uint32_t getSP() const { return General[StackPointer]; }
  void setSP(uint32_t Value) { General[StackPointer] = Value; }
  uint32_t getIP() const { return PC; }
  void setIP(uint32_t Value) { PC = Value; }

  bool validFloatRegister(int) const { return false; }
  double getFloatRegister(int) const { abort(); }
  void setFloatRegister(int, double) { abort(); }
  bool validVectorRegister(int) const { return false; }
  v128 getVectorRegister(int) const { abort(); }
  void setVectorRegister(int, v128) { abort(); }
};

} // namespace libunwind

// libunwind picks the class from a closed list. OpenRISC's entry brings nothing
// else with it, so ours stands in for that one and no file needs a patch.
#define __or1k__
#define _LIBUNWIND_TARGET_OR1K
#define Registers_or1k Cpu0Registers
#include "libunwind.cpp"
