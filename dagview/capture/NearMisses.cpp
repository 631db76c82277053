//===-- NearMisses.cpp - The patterns that nearly match a node ------------===//
//
// The matcher table is a tree of checks with a pattern at each leaf. LLVM's
// interpreter of it says only that no leaf was reached. This one follows the
// path to each leaf, with the backend's own predicates, and says which checks
// on the way fail. TableGen's listing of the table gives the tree's shape, by
// its indentation, and the names; the bytes give the numbers.
//
//===----------------------------------------------------------------------===//

#include "dagview/capture/NearMisses.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/Support/Endian.h"
#include "llvm/Support/LEB128.h"

using namespace llvm;

namespace cpu0::dagview {

/// The operand that says which intrinsic \p N is, if it is one.
static const SDNode *intrinsicNumberOf(const SDNode &N) {
  if (!is_contained({ISD::INTRINSIC_WO_CHAIN, ISD::INTRINSIC_W_CHAIN,
                     ISD::INTRINSIC_VOID},
                    N.getOpcode()))
    return nullptr;
  return N.getOperand(N.getOpcode() != ISD::INTRINSIC_WO_CHAIN).getNode();
}

namespace {

/// One line of the listing, such as "OPC_CheckChild1Type, MVT::i16,".
struct Check {
  size_t Depth;
  StringRef Name; ///< "CheckChild1Type"
  StringRef Text;
  const uint8_t *Arguments;

  uint64_t readNumber() {
    const uint8_t *End = Arguments + 10;
    return decodeULEB128AndInc(Arguments, End);
  }
  unsigned readPair() {
    Arguments += 2;
    return support::endian::read16le(Arguments - 2);
  }
  /// A number that ends the name, or else follows as a byte.
  unsigned readIndex() {
    unsigned Index;
    if (Name == "TwoByte")
      return readPair();
    return Name.consumeInteger(10, Index) ? *Arguments++ : Index;
  }
  std::string comment() const { return Text.split("// ").second.str(); }
};

/// Runs the checks of one pattern on a node.
class Trial {
public:
  Trial(SelectionDAGISel &Selector, SDNode *Root, NearMiss &Result)
      : Selector(Selector), DAG(*Selector.CurDAG), Root(Root), Result(Result) {
    Path.push_back({SDValue(Root, 0), nullptr, "the node"});
  }

  void run(ArrayRef<Check> Checks) {
    for (const Check &C : Checks)
      if (Stopped)
        Result.Distance += C.Name.starts_with("Check");
      else
        apply(C);
    Result.Distance += 4 * Result.Objections.size();
    if (!Result.SameOperation)
      Result.Distance += 4 * (Root->getNumOperands() - OperandsUsed);
  }

private:
  struct Place {
    SDValue Value;
    SDNode *Parent;
    std::string Name;
  };

  void object(const Twine &Objection) {
    Result.Objections.push_back(Objection.str());
  }
  /// For a failure after which later checks would read the wrong kind of node.
  void stop(const Twine &Objection) {
    object(Objection);
    Stopped = true;
  }

  void objectToOperation(StringRef Wanted) {
    object("the node is " + Root->getOperationName(&DAG) + ", not " + Wanted);
    Result.SameOperation = false;
  }

  Place operand(unsigned Index) {
    const Place &User = Path.back();
    if (Index >= User.Value.getNumOperands()) {
      stop(User.Name + " has no operand " + Twine(Index));
      return User;
    }
    if (Path.size() == 1)
      OperandsUsed = std::max(OperandsUsed, Index + 1);
    return {User.Value.getOperand(Index), User.Value.getNode(),
            "operand " + utostr(Index) +
                (Path.size() == 1 ? "" : " of " + User.Name)};
  }

  void apply(Check C) {
    if (C.Name == "RecordNode") {
      Recorded.push_back(Path.back());
    } else if (C.Name.consume_front("RecordChild")) {
      Recorded.push_back(operand(C.readIndex()));
    } else if (C.Name.consume_front("MoveChild")) {
      Path.push_back(operand(C.readIndex()));
    } else if (C.Name.consume_front("MoveSibling")) {
      Path.pop_back();
      Path.push_back(operand(C.readIndex()));
    } else if (C.Name == "MoveParent") {
      Path.pop_back();
    } else if (C.Name.consume_front("CheckChild")) {
      Place Child = operand(C.readIndex());
      if (!Stopped)
        check(C, Child);
    } else if (C.Name.consume_front("Check")) {
      check(C, Path.back());
    }
  }

  void check(Check &C, const Place &P) {
    if (C.Name.consume_front("PatternPredicate")) {
      if (!Selector.CheckPatternPredicate(C.readIndex()))
        object("its Predicates are false here: " + C.comment());
    } else if (C.Name == "Opcode") {
      checkOpcode(C, P);
    } else if (C.Name.consume_front("Type")) {
      checkType(C, P);
    } else if (!Result.SameOperation) {
      Result.Distance += 4; // The backend's code may assume the operation.
      Stopped |= C.Name.starts_with("ComplexPat");
    } else if (C.Name.consume_front("Predicate")) {
      checkPredicate(C, P);
    } else if (C.Name.consume_front("ComplexPat")) {
      checkComplexPattern(C);
    } else {
      checkLeaf(C, P);
    }
  }

  void checkOpcode(Check &C, const Place &P) {
    unsigned Wanted = C.readPair();
    if (P.Value.getOpcode() == Wanted)
      return;
    StringRef Name = C.Text.split("TARGET_VAL(").second.split(')').first;
    std::string Spelt = Name.consume_front("ISD::") ? Name.lower() : Name.str();
    if (Path.size() > 1)
      return stop(P.Name + " is " + P.Value->getOperationName(&DAG) + ", not " +
                  Spelt);
    objectToOperation(Spelt);
    // ISD lists related operations together.
    Result.Distance += Log2_32(AbsoluteDifference(Wanted, Root->getOpcode()));
  }

  EVT readType(Check &C) const {
    MVT Type = C.Name == "I32"   ? MVT::i32
               : C.Name == "I64" ? MVT::i64
                                 : MVT::SimpleValueType(C.readNumber());
    return Type == MVT::iPTR ? Selector.TLI->getPointerTy(DAG.getDataLayout())
                             : Type;
  }

  void checkType(Check &C, const Place &P) {
    unsigned Index = C.Name == "Res" ? *C.Arguments++ : P.Value.getResNo();
    if (Index >= P.Value->getNumValues())
      return stop(P.Name + " has no result " + Twine(Index));
    EVT Found = P.Value->getValueType(Index), Wanted = readType(C);
    if (Found != Wanted)
      stop(P.Name + " has type " + Found.getEVTString() + ", not " +
           Wanted.getEVTString());
  }

  void checkPredicate(Check &C, const Place &P) {
    bool Holds;
    if (C.Name == "WithOperands") {
      SmallVector<SDValue> Operands(*C.Arguments++);
      for (SDValue &Operand : Operands)
        Operand = Recorded[*C.Arguments++].Value;
      Holds = Selector.CheckNodePredicateWithOperands(P.Value, *C.Arguments,
                                                      Operands);
    } else {
      Holds = Selector.CheckNodePredicate(P.Value, C.readIndex());
    }
    if (!Holds)
      stop(P.Name + " fails the predicate " +
           C.Text.split("Predicate_").second);
  }

  void checkComplexPattern(Check &C) {
    unsigned Index = C.readIndex();
    Place P = Recorded[*C.Arguments];
    SmallVector<std::pair<SDValue, SDNode *>> Parts;
    if (!Selector.CheckComplexPattern(Root, P.Parent, P.Value, Index, Parts))
      return stop(StringRef(C.comment()).split(':').first + " rejects " +
                  P.Name);
    for (auto [Value, Parent] : Parts)
      Recorded.push_back({Value, Parent, "a part of " + P.Name});
  }

  /// The checks that want one particular value.
  void checkLeaf(Check &C, const Place &P) {
    if (C.Name == "Integer") {
      const auto *Found = dyn_cast<ConstantSDNode>(P.Value);
      int64_t Wanted = decodeSLEB128(C.Arguments);
      if (Found && Found->getAPIntValue().trySExtValue() == Wanted)
        return;
      if (P.Value.getNode() == intrinsicNumberOf(*Root))
        return objectToOperation(Intrinsic::getBaseName(Wanted));
      object(P.Name + " is not the constant " + Twine(Wanted));
    } else if (C.Name == "CondCode") {
      const auto *Found = dyn_cast<CondCodeSDNode>(P.Value);
      if (!Found || Found->get() != *C.Arguments)
        object(P.Name + " is " + P.Value->getOperationName(&DAG) + ", not " +
               C.Text.split("ISD::").second.rtrim(",").lower());
    } else if (C.Name == "ValueType") {
      const auto *Found = dyn_cast<VTSDNode>(P.Value);
      if (EVT Wanted = readType(C); !Found || Found->getVT() != Wanted)
        object(P.Name + " does not name the type " + Wanted.getEVTString());
    } else if (C.Name == "Same") {
      if (const Place &Other = Recorded[*C.Arguments]; P.Value != Other.Value)
        object(P.Name + " differs from " + Other.Name);
    } else if (C.Name == "AndImm" || C.Name == "OrImm") {
      checkMask(C, P);
    } else if (C.Name == "FoldableChainNode" && !P.Value.hasOneUse()) {
      object(P.Name + " has other users, so it cannot be folded");
    }
  }

  void checkMask(Check &C, const Place &P) {
    bool IsAnd = C.Name == "AndImm";
    int64_t Mask = C.readNumber();
    auto *Found = P.Value.getOpcode() == (IsAnd ? ISD::AND : ISD::OR)
                      ? dyn_cast<ConstantSDNode>(P.Value.getOperand(1))
                      : nullptr;
    if (!Found ||
        !(IsAnd ? Selector.CheckAndMask(P.Value.getOperand(0), Found, Mask)
                : Selector.CheckOrMask(P.Value.getOperand(0), Found, Mask)))
      stop(P.Name + " is not an " + (IsAnd ? "and" : "or") + " with " +
           Twine(Mask));
  }

  SelectionDAGISel &Selector;
  SelectionDAG &DAG;
  SDNode *Root;
  NearMiss &Result;
  /// From the root to the node being checked.
  SmallVector<Place> Path;
  SmallVector<Place> Recorded;
  unsigned OperandsUsed = 0;
  bool Stopped = false;
};

} // namespace

/// Parses "/* 12*/  OPC_Name, ...". A case of a switch is read as the check
/// that it stands for.
static std::optional<Check> parseLine(StringRef Line, const uint8_t *Table) {
  auto [Prefix, Rest] = Line.split("*/");
  unsigned Offset;
  if (!Prefix.consume_front("/*") || !to_integer(Prefix.trim(), Offset))
    return std::nullopt;
  Check C{Rest.find_first_not_of(' '), "", Rest.trim(), Table + Offset};
  StringRef Word = C.Text;
  if (Word.consume_front("OPC_"))
    ++C.Arguments;
  Word.consume_front("/*");
  C.Name = Word.take_while(isAlnum);
  if (C.Name == "SwitchOpcode" || C.Name == "SwitchType") {
    C.Name = C.Name == "SwitchOpcode" ? "CheckOpcode" : "CheckType";
    C.readNumber(); // The case's size.
  }
  return C;
}

std::vector<NearMiss> findNearMisses(const Matcher &M, SDNode *N) {
  std::vector<NearMiss> Misses;
  SmallVector<Check> Path;
  for (StringRef Line : split(M.listing(), '\n')) {
    std::optional<Check> C = parseLine(Line, M.Table.data());
    if (!C)
      continue;
    while (!Path.empty() && Path.back().Depth > C->Depth)
      Path.pop_back();
    // A case's check belongs to the lines under it.
    C->Depth +=
        C->Text.starts_with("OPC_Switch") || C->Text.starts_with("/*Switch");
    if (C->Name != "Coverage") {
      Path.push_back(*C);
      continue;
    }
    Misses.push_back({C->readPair() - Matcher::FirstProbe});
    Trial(M.Selector, N, Misses.back()).run(Path);
  }

  if (any_of(Misses, [](const NearMiss &Miss) { return Miss.SameOperation; }))
    erase_if(Misses, [](const NearMiss &Miss) { return !Miss.SameOperation; });
  sort(Misses, [](const NearMiss &A, const NearMiss &B) {
    return std::tie(A.Distance, A.Pattern) < std::tie(B.Distance, B.Pattern);
  });
  return Misses;
}

} // namespace cpu0::dagview
