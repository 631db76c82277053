//===-- Scope.cpp - The variables that a frame can see --------------------===//

#include "simulator/debugger/Scope.h"
#include "simulator/Operators.h"
#include "llvm/DebugInfo/DWARF/DWARFContext.h"
#include "llvm/DebugInfo/DWARF/LowLevel/DWARFExpression.h"

using namespace llvm;
using namespace llvm::dwarf;

namespace cpu0::sim {

Scope::Scope(const Machine &M, Symbols &Names, const Frame &F)
    : M(M), Names(Names), F(F) {
  for (auto [Dwarf, Bias] : Names.debugInfo()) {
    uint32_t InFile = F.Pc - Bias;
    DWARFDie Block = Dwarf->getDIEsForAddress(InFile).FunctionDIE;
    while (Block && Block.getTag() != DW_TAG_subprogram)
      Block = Block.getParent();
    while (Block) {
      OwnBias = Bias;
      Blocks.push_back(Block);
      auto Inner = find_if(Block.children(), [&](DWARFDie Child) {
        return Child.addressRangeContainsAddress(InFile);
      });
      Block = Inner == Block.end() ? DWARFDie() : *Inner;
    }
  }
}

std::optional<uint32_t> Scope::registerValue(uint64_t Number) const {
  if (Number == reg::Zero)
    return 0;
  return Number < F.Registers.size() ? F.Registers[Number] : std::nullopt;
}

/// LLVM always makes it a register: $fp, or $sp.
std::optional<uint32_t> Scope::frameBase() const {
  auto Program =
      function() ? toBlock(function().find(DW_AT_frame_base)) : std::nullopt;
  if (!Program || Program->empty())
    return std::nullopt;
  return registerValue(Program->front() - DW_OP_reg0);
}

static std::optional<Operator> operatorOf(unsigned Code) {
  constexpr std::pair<unsigned, Operator> Table[] = {
      {DW_OP_plus, Operator::Add},
      {DW_OP_minus, Operator::Subtract},
      {DW_OP_mul, Operator::Multiply},
      {DW_OP_and, Operator::And},
      {DW_OP_or, Operator::Or},
      {DW_OP_xor, Operator::Xor},
      {DW_OP_shl, Operator::ShiftLeft},
      {DW_OP_shr, Operator::ShiftRight},
      {DW_OP_shra, Operator::ShiftRightSigned}};
  for (auto [Known, Op] : Table)
    if (Known == Code)
      return Op;
  return std::nullopt;
}

/// Runs DWARF's stack machine. What it cannot work out is "optimised out".
Value Scope::locate(Type T, ArrayRef<uint8_t> Program, DWARFUnit &Unit,
                    uint32_t Bias) const {
  const Memory &RAM = M.RAM;
  SmallVector<uint64_t> Stack;
  Value Result{T};
  bool IsValue = false;
  auto Push = [&](std::optional<uint32_t> Base, uint64_t Offset = 0) {
    Stack.push_back(uint32_t(Base.value_or(0) + Offset));
    return Base.has_value();
  };
  // Moves the top of the stack, or what it points at, into the result.
  auto TakePiece = [&](uint64_t Size) {
    if (Stack.empty() ||
        (IsValue ? Size > 8
                 : !RAM.allows(Stack.back(), Size, Memory::Readable)))
      return false;
    Value Whole = Value::number(RAM, Stack.back());
    const uint8_t *First =
        !IsValue ? RAM.data() + uint32_t(Stack.back())
                 : Whole.Bytes.data() +
                       (RAM.order() == endianness::big ? 8 - Size : 0);
    Result.Bytes.append(First, First + Size);
    Stack.clear();
    IsValue = false;
    return true;
  };

  DataExtractor Data(Program, RAM.order() == endianness::little, 4);
  for (const DWARFExpression::Operation &Op : DWARFExpression(Data, 4)) {
    if (Op.isError())
      return {T};
    unsigned Code = Op.getCode();
    uint64_t Given = Op.getNumOperands() ? Op.getRawOperand(0) : 0;
    bool Known = true;
    if (Code >= DW_OP_lit0 && Code <= DW_OP_lit31) {
      Stack.push_back(Code - DW_OP_lit0);
    } else if (Code >= DW_OP_const1u && Code <= DW_OP_consts) {
      Stack.push_back(Given);
    } else if (Code >= DW_OP_reg0 && Code <= DW_OP_reg31) {
      IsValue = Known = Push(registerValue(Code - DW_OP_reg0));
      if (Program.size() == 1 && F.Pc == F.Resume)
        Result.Register = Code - DW_OP_reg0;
    } else if (Code >= DW_OP_breg0 && Code <= DW_OP_breg31) {
      Known = Push(registerValue(Code - DW_OP_breg0), Given);
    } else if (Code == DW_OP_fbreg) {
      Known = Push(frameBase(), Given);
    } else if (Code == DW_OP_addr) {
      Push(Bias, Given);
    } else if (Code == DW_OP_addrx) {
      auto Entry = Unit.getAddrOffsetSectionItem(Given);
      Known = Entry && Push(Bias, Entry->Address);
    } else if (Code == DW_OP_stack_value) {
      IsValue = true;
    } else if (Code == DW_OP_piece) {
      Known = TakePiece(uint32_t(Given));
    } else if (Code == DW_OP_plus_uconst && !Stack.empty()) {
      Stack.back() += Given;
    } else if (Code == DW_OP_deref && !Stack.empty() &&
               RAM.allows(Stack.back(), 4, Memory::Readable)) {
      Stack.back() = RAM.peekNumber(Stack.back());
    } else if (operatorOf(Code) && Stack.size() >= 2) {
      uint32_t Right = Stack.pop_back_val();
      Stack.back() = apply(*operatorOf(Code), Stack.back(), Right);
    } else {
      Known = false;
    }
    if (!Known)
      return {T};
  }
  if (IsValue)
    TakePiece(T.size());
  else if (!Stack.empty())
    Result.Address = Stack.back();
  return Result;
}

Value Scope::valueOf(DWARFDie Variable, uint32_t Bias) const {
  Type T = Type::of(Variable);
  if (auto Constant = Variable.find(DW_AT_const_value))
    return Constant->isFormClass(DWARFFormValue::FC_Constant)
               ? Value::number(M.RAM, Constant->getRawUValue(), T)
               : Value{T};
  auto Places = expectedToOptional(Variable.getLocations(DW_AT_location));
  for (const DWARFLocationExpression &Place :
       Places.value_or(DWARFLocationExpressionsVector())) {
    uint32_t InFile = F.Pc - Bias;
    if (Place.Range &&
        (InFile < Place.Range->LowPC || InFile >= Place.Range->HighPC))
      continue;
    Value V = locate(T, Place.Expr, *Variable.getDwarfUnit(), Bias);
    if (T.isReference())
      if (auto Target = expectedToOptional(V.toNumber(M.RAM)))
        return {T.element(), uint32_t(*Target)};
    return V;
  }
  return {T};
}

std::vector<Scope::Variable> Scope::locals() const {
  std::vector<Variable> Result;
  for (DWARFDie Block : reverse(Blocks)) {
    for (DWARFDie Child : Block.children()) {
      bool IsParameter = Child.getTag() == DW_TAG_formal_parameter;
      StringRef Name = Child.getShortName();
      if ((IsParameter || Child.getTag() == DW_TAG_variable) && !Name.empty())
        Result.push_back({Name, IsParameter, valueOf(Child, OwnBias)});
    }
    if (Block.getTag() == DW_TAG_inlined_subroutine)
      break;
  }
  return Result;
}

std::optional<Value> findMember(const Value &Record, StringRef Name,
                                const Memory &RAM, unsigned Depth) {
  constexpr unsigned MaxDepth = 8;
  auto Members = Record.members(RAM);
  for (const auto &[Its, Member] : Members)
    if (Its == Name)
      return Member;
  for (const auto &[Its, Member] : Members)
    if (Its.empty() && Depth < MaxDepth)
      if (std::optional<Value> Found = findMember(Member, Name, RAM, Depth + 1))
        return Found;
  return std::nullopt;
}

std::optional<Value> Scope::findGlobal(DWARFDie Parent, StringRef Name,
                                       uint32_t Bias) const {
  for (DWARFDie Child : Parent.children()) {
    Tag Kind = Child.getTag();
    if (Kind == DW_TAG_namespace || Kind == DW_TAG_enumeration_type) {
      if (std::optional<Value> Found = findGlobal(Child, Name, Bias))
        return Found;
    } else if (Child.find({DW_AT_location, DW_AT_const_value}) &&
               Name == Child.getShortName()) {
      return valueOf(Child, Bias);
    }
  }
  return std::nullopt;
}

std::optional<Value> Scope::find(StringRef Name) const {
  std::vector<Variable> Locals = locals();
  for (const Variable &V : Locals)
    if (V.Name == Name)
      return V.Now;
  for (const Variable &V : Locals)
    if (V.Name == "this")
      if (auto This = expectedToOptional(V.Now.toNumber(M.RAM)))
        if (auto Member =
                findMember({V.Now.Of.element(), uint32_t(*This)}, Name, M.RAM))
          return Member;

  // This file's static variable hides those of other files.
  if (function())
    if (auto Found =
            findGlobal(function().getDwarfUnit()->getUnitDIE(), Name, OwnBias))
      return Found;
  for (auto [Dwarf, Bias] : Names.debugInfo())
    for (const auto &Unit : Dwarf->compile_units())
      if (auto Found = findGlobal(Unit->getUnitDIE(false), Name, Bias))
        return Found;

  std::vector<const Symbol *> Found = Names.named(Name);
  if (Found.empty())
    return std::nullopt;
  if (Found.front()->IsCode)
    return Value::number(M.RAM, Found.front()->Address, Type().pointerTo());
  return Value{Type(), Found.front()->Address};
}

std::optional<Value> Scope::findRegister(StringRef Given) const {
  // clang-format off
  constexpr StringLiteral Roles[] = {"zero", "at", "v0", "v1", "a0", "a1", "t9", "t0",
      "t1", "s0", "s1", "gp", "fp", "sp", "lr", "sw", "lo", "hi", "epc"};
  // clang-format on
  std::string Name = Given.lower();
  if (Name == "pc")
    return Value::number(M.RAM, F.Resume, Type().pointerTo());
  unsigned R = llvm::find(Roles, Name) - Roles;
  if (R == std::size(Roles) && (Given.getAsInteger(10, R) || R > reg::SW))
    return std::nullopt;

  bool IsAddress = (R >= reg::FP && R <= reg::LR) || R == reg::EPC;
  Type T = IsAddress ? Type().pointerTo() : Type();
  if (F.Pc != F.Resume)
    return registerValue(R) ? Value::number(M.RAM, *registerValue(R), T)
                            : Value{T};
  Value V = Value::number(M.RAM, M.State.Registers[R], T);
  V.Register = R;
  return V;
}

} // namespace cpu0::sim
