# The exercises, in the book's order. Each has a folder of the same name, with its
# task, hints and test programs. docs/exercise-authoring.md explains the fields.
#
# Nothing here is a copy of the toolchain's source. A solution is that source, and
# a starter is what the `starter` edits leave of it.

format: 1
exercises:

#
# The backend
#

- name: first-patterns
  title: Select constants, loads and stores
  chapter: "3.3"
  kind: backend
  time: 10 minutes
  editable: [backend/Cpu0InstrInfo.td]
  starter:
    - from: "def : LoadPat<load, LD>;"
      to: "StorePat<store, ST>;"
      with: "// TODO: Select loads and stores."
  wrong:
    - from: "def : StorePat<store, ST>;"
      with: "def : Pat<(store i32:$value, i32:$pointer), (ST $pointer, $value, 0)>;"
  # With no return and no globals yet, the function runs as a memory image.
  prepare: cp "$FILE" "$IN/tested.ll"
  steps:
    - yours: build/bin/cpu0-llc -verify-machineinstrs "$IN/tested.ll" -o -
    - toolchain: |
        cd "$T"
        { cat; printf '.text\nld $2, 1024($zero)\naddiu $3, $zero, -1\njr $3\nnop\n'; } > yours.s
        cpu0-as yours.s -o yours.o
        cpu0-ld -Ttext=0 -e test yours.o -o yours
        cpu0-elf2hex yours -o yours.hex
        cpu0-sim --max-instructions=1000 yours.hex
  tests:
    - {name: a store, file: store.ll, status: 42}
    - {name: a load, file: load.ll, status: 7}
    - {name: a chain of pointers, file: chain.ll, status: 247, further: true}

- name: return-values
  title: Return a value in registers
  chapter: "3.4"
  kind: backend
  time: 30 minutes
  editable: [backend/Cpu0LowerReturn.cpp]
  starter:
    - from: // The chain orders the copies
      to: return DAG.getNode(Cpu0ISD::RET, DL, MVT::Other, Operands);
      with: |
        // TODO: Copy each of OutVals to the register that Places gives it, and
        // make those registers operands of the return.
        return DAG.getNode(Cpu0ISD::RET, DL, MVT::Other, Chain);
  wrong:
    - from: Operands.push_back(DAG.getRegister(Reg, MVT::i32));
      with: ""
  tests:
    - {name: one word, file: word.c, options: -O1}
    - {name: two words, file: pair.c, options: -O1}
    - {name: four words, file: complex.c, options: -O1, further: true}

- name: large-constants
  title: Build any 32-bit constant
  chapter: "3.5"
  kind: backend
  time: 20 minutes
  editable: [backend/Cpu0InstrConstants.td]
  starter:
    - from: "def : Pat<(uimm16:$imm)"
      to: (LowerHalf $imm))>;
      with: "// TODO: Select the constants that addiu cannot make."
  wrong:
    - from: (ORI (LUI (UpperHalf $imm)), (LowerHalf $imm))
      with: (ADDIU (LUI (UpperHalf $imm)), (ConstantXForm<"int16_t(Imm)"> $imm))
  tests:
    - {name: constants, file: constants.c, options: -O1}
    - {name: edges, file: edges.c, options: -O1, further: true}

- name: stack-frames
  title: Open a frame, and find the slots in it
  chapter: "3.5"
  kind: backend
  time: 1 hour
  editable: [backend/Cpu0Frame.cpp]
  starter:
    - from: addConstant(MBB, Saves, Cpu0::SP, Cpu0::SP, -Size, MachineInstr::FrameSetup);
      with: "// TODO: Make room for the frame, before the saves.\n;"
    - from: addConstant(MBB, End, Cpu0::SP, Cpu0::SP, Frame.getStackSize(),
      to: MachineInstr::FrameDestroy);
      with: "// TODO: Give the frame back, before End.\n(void)End;"
    - from: int64_t Near = SignExtend64<16>(Offset);
      to: MI.getOperand(OpNo + 1).setImm(Near);
      with: |
        // TODO: Put Base and Offset in the two operands, even if Offset is large.
        report_fatal_error("resolveFrameIndex cannot reach " + Twine(Offset));
  wrong:
    - from: (Offset - Near) >> 16
      with: Offset >> 16
  tests:
    - {name: a small frame, file: small.c}
    - {name: a large frame, file: large.c}
    - {name: a larger frame, file: larger.c, further: true}
    - {name: an optimised frame, file: larger.c, options: -O2, further: true}

- name: division
  title: Fetch a quotient and a remainder
  chapter: "4.1"
  kind: backend
  time: 15 minutes
  editable: [backend/Cpu0ExpandPseudos.cpp]
  starter:
    - body: static void expandThroughHiLo(
      with: "// TODO: Emit Opcode, and fetch its results from LO and HI."
  wrong:
    - from: emit(MI, Cpu0::MFLO).add(MI.getOperand(0));
      to: emit(MI, Cpu0::MFHI).add(MI.getOperand(1));
      with: |
        emit(MI, Cpu0::MFLO).add(MI.getOperand(0));
        else
          emit(MI, Cpu0::MFHI).add(MI.getOperand(1));
  tests:
    - {name: quotients, file: quotient.c}
    - {name: remainders, file: remainder.c}
    - {name: both at once, file: both.c, options: -O2, further: true}

- name: spill-code
  title: Spill a register, and load it again
  chapter: "4.1"
  kind: backend
  time: 30 minutes
  editable: [backend/Cpu0Spill.cpp]
  starter:
    - from: /// Completes a load or store
      to: getObjectAlign(FrameIndex))); }
      with: ""
    - body: Cpu0InstrInfo::storeRegToStackSlot(
      with: |
        // TODO: Store Reg in the slot FrameIndex, before Pos.
        CPU0_UNREACHABLE("the allocator wants to spill a register");
    - body: Cpu0InstrInfo::loadRegFromStackSlot(
      with: |
        // TODO: Load Reg from the slot FrameIndex, before Pos.
        CPU0_UNREACHABLE("the allocator wants a spilled register back");
  wrong:
    - from: MI.addFrameIndex(FrameIndex).addImm(0)
      with: MI.addReg(Cpu0::SP).addImm(4 * FrameIndex)
  tests:
    - {name: sixteen values at once, file: crowd.c, options: -O2}
    - {name: beside an array, file: array.c, options: -O2, further: true}

- name: comparisons
  title: Make four comparisons out of one
  chapter: "4.2"
  kind: backend
  time: 20 minutes
  editable: [backend/Cpu0InstrCompare.td]
  starter:
    - from: "def : Pat<(gt i32:$a, i32:$b)"
      to: (Not (less $a, $b))>;
      with: "// TODO: gt, le and ge."
  wrong:
    - from: (Not (less $b, $a))
      with: (less $a, (ADDIU $b, 1))
  tests:
    - {name: small numbers, file: small.c}
    - {name: on cpu032I, file: small.c, options: -mcpu=cpu032I}
    - {name: the extremes, file: extremes.c, further: true}

- name: encodings
  title: Lay out an instruction's bits
  chapter: "5.1"
  kind: backend
  time: 15 minutes
  workspace: objects
  editable: [backend/Cpu0InstrFormats.td]
  starter:
    - from: "bits<12> shamt = 0;"
      to: "let Inst{11-0} = shamt;"
      with: "bits<12> shamt = 0;\n  let Inst{23-0} = 0; // TODO"
    - from: "bits<16> imm;"
      to: "let Inst{15-0} = imm;"
      with: "bits<16> imm;\n  let Inst{23-0} = 0; // TODO"
  wrong:
    - from: "let Inst{19-16} = rb; let Inst{15-12} = rc;"
      with: "let Inst{19-16} = rc;\n  let Inst{15-12} = rb;"
  tests:
    - {name: constants, file: constants.c, options: -O1}
    - {name: arithmetic, file: arithmetic.c}
    - {name: logic and shifts, file: logic.c, further: true}

- name: global-addresses
  title: Find a global's address, in two ways
  chapter: "6.1"
  kind: backend
  time: 1 hour
  editable: [backend/Cpu0LowerGlobals.cpp]
  starter:
    - body: Cpu0TargetLowering::getHalves(
      with: |
        // TODO: Build the address from its halves, with these two operators.
        CPU0_UNREACHABLE("getHalves is not written yet");
    - body: Cpu0TargetLowering::loadFromGOT(
      with: |
        // TODO: Load the address from the symbol's slot in the table.
        CPU0_UNREACHABLE("loadFromGOT is not written yet");
  wrong:
    - body: Cpu0TargetLowering::loadFromGOT(
      with: return getFromGlobalPointer(Symbol, Operator, DAG);
  tests:
    - {name: static, file: globals.c}
    - name: in a shared library
      file: globals.c
      options: -fPIC
      steps:
        - yours: build/bin/cpu0-llc $LEVEL -verify-machineinstrs "$IN/tested.bc" -o -
        - toolchain: |
            cat > "$T/yours.s" && cd "$T"
            cpu0-clang -shared yours.s -o libyours.so
            cpu0-clang "$IN/driver.o" libyours.so
            cpu0-sim --max-instructions=5000000 ./a.out
    - {name: far apart, file: far.c, options: -O2, further: true}
    - {name: "far apart, with -fPIC", file: far.c, options: -O2 -fPIC, further: true}

- name: wide-shifts
  title: Shift a long long
  chapter: "7.1"
  kind: backend
  time: 2 hours
  editable: [backend/Cpu0LowerIntegers.cpp]
  starter:
    - from: bool IsLeft = Op.getOpcode() == ISD::SHL_PARTS;
      to: "IsLeft ? Taker : Giver}, DL);"
      with: |
        SDValue Low = Op.getOperand(0), High = Op.getOperand(1), Amount = Op.getOperand(2);
        // TODO: This only shifts left, and no bit crosses from word to word.
        return DAG.getMergeValues({Node(Cpu0ISD::SHL, Low, Amount), Node(Cpu0ISD::SHL, High, Amount)}, DL);
  wrong:
    - from: if (Op.getOpcode() == ISD::SRA_PARTS) {
      to: Amount)}, DL); }
      with: |
        if (Op.getOpcode() == ISD::SRA_PARTS)
          return DAG.getMergeValues({Node(ISD::OR, Near, Node(Cpu0ISD::SRA, Giver, Beyond)), Node(Cpu0ISD::SRA, Giver, Amount)}, DL);
  tests:
    - {name: left, file: shifts.c, options: -DLEFT}
    - {name: right, file: shifts.c, options: -DRIGHT}
    - {name: right with the sign, file: shifts.c}
    - {name: every amount, file: every.c, options: -O2, further: true}

- name: branches
  title: Turn a condition into a branch
  chapter: "8.1"
  kind: backend
  time: 45 minutes
  editable: [backend/Cpu0ExpandBranches.cpp]
  starter:
    - from: static unsigned getJumpOnFlags(
      to: '"this is no condition on integers"); } }'
      with: ""
    - from: if (MayUseBeq && ISD::isIntEqualitySetCC(Condition)) {
      to: .addReg(Cpu0::SW).add(Target); }
      with: |
        // TODO: This is right for just one condition, on one CPU.
        CPU0_CHECK(Condition == ISD::SETEQ && MayUseBeq, "no branch for this condition yet");
        Emit(Cpu0::BEQ).add(Left).add(Right).add(Target);
  wrong:
    - from: "ISD::isUnsignedIntSetCC(Condition) ? Cpu0::CMPU : Cpu0::CMP"
      with: Cpu0::CMP
  tests:
    - {name: loops, file: loops.c}
    - {name: loops on cpu032I, file: loops.c, options: -O2 -mcpu=cpu032I}
    - {name: every condition, file: conditions.c, further: true}
    - {name: every condition on cpu032I, file: conditions.c, options: -O2 -mcpu=cpu032I, further: true}

- name: fixups
  title: Encode a branch to a label
  chapter: "8.1"
  kind: backend
  time: 1 hour
  workspace: objects
  editable:
    - backend/MCTargetDesc/Cpu0MCCodeEmitter.cpp
    - backend/MCTargetDesc/Cpu0AsmBackend.cpp
  starter:
    - from: // A fixup counts from the branch
      to: /*PCRel=*/true));
      with: "// TODO: Nobody knows yet where the label is. Leave a fixup of this Kind.\n;"
    - in: backend/MCTargetDesc/Cpu0AsmBackend.cpp
      from: Data += Field.TargetOffset / 8;
      to: Value >> (8 * I);
      with: "// TODO: Write Value into the field. Data points at the instruction."
  wrong:
    - from: MCConstantExpr::create(4, Ctx)
      with: MCConstantExpr::create(0, Ctx)
  tests:
    - {name: loops, file: loops.c}
    - {name: loops on cpu032I, file: loops.c, options: -O2 -mcpu=cpu032I}
    - {name: every condition, file: conditions.c, further: true}
    - name: little endian
      file: branch.ll
      further: true
      prepare: cp "$FILE" "$IN/tested.ll"
      steps:
        - yours: build/bin/cpu0-llc -O0 -march=cpu0el -filetype=obj "$IN/tested.ll" -o -
        - toolchain: |
            cat > "$T/yours.o" && cd "$T"
            cpu0-ld -e test yours.o -o yours && cpu0-sim --max-instructions=1000 yours
      status: 55

- name: useless-jumps
  title: A first peephole
  chapter: "8.2"
  kind: backend
  time: 20 minutes
  editable: [backend/Cpu0RemoveJumps.cpp]
  starter:
    - body: Cpu0RemoveJumps::runOnMachineFunction(
      with: |
        // TODO: If Enabled, erase each jmp that only goes to the next block.
        return false;
  wrong:
    - from: MBB.isLayoutSuccessor(
      with: MBB.isSuccessor(
  tests:
    - {name: loops, file: loops.c, at-most: {instructions: 76500}}
    - {name: every condition, file: conditions.c, at-most: {instructions: 800000}, further: true}

- name: delay-slots
  title: Fill a delay slot from before its branch
  chapter: "8.2"
  kind: backend
  time: 2 hours
  editable: [backend/Cpu0FillFromBefore.cpp]
  starter:
    - body: Cpu0::takeFromBefore(
      with: |
        // TODO: Find an earlier instruction that can run after Branch, take it
        // out of its block, and return it.
        return nullptr;
  wrong:
    - from: InTheWay.add(MI);
      with: ""
  tests:
    - {name: loops, file: loops.c, options: -O2, at-most: {nops: 3000}}
    - {name: memory, file: memory.c, options: -O2, at-most: {nops: 1500}, further: true}
    - {name: memory on cpu032I, file: memory.c, options: -O2 -mcpu=cpu032I, further: true}

- name: arguments
  title: Receive arguments
  chapter: "9.1"
  kind: backend
  time: 1 hour
  editable: [backend/Cpu0LowerArguments.cpp]
  starter:
    - from: Value = copyFromIncoming(DAG.getEntryNode(), Place.getLocReg(), DL, DAG);
      with: |
        // TODO: The value is in the register Place.getLocReg().
        Value = DAG.getConstant(0, DL, MVT::i32);
    - from: int Slot = Frame.CreateFixedObject(4, Place.getLocMemOffset(), IsImmutable);
      to: MachinePointerInfo::getFixedStack(MF, Slot));
      with: |
        // TODO: The value is at Place.getLocMemOffset() in the caller's block.
        (void)IsImmutable;
        Value = DAG.getConstant(0, DL, MVT::i32);
  wrong:
    - from: Frame.CreateFixedObject(4, Place.getLocMemOffset(), IsImmutable)
      with: Frame.CreateFixedObject(4, Place.getLocMemOffset() - 8, IsImmutable)
  tests:
    - {name: in registers, file: two.c}
    - {name: on the stack, file: six.c}
    - {name: mixed types, file: mixed.c, options: -O2, further: true}

- name: calls
  title: Pass arguments
  chapter: "9.2"
  kind: backend
  time: 3 hours
  editable: [backend/Cpu0LowerCall.cpp]
  starter:
    - from: if (Place.isRegLoc()) {
      to: Chain = DAG.getTokenFactor(DL, Stores);
      with: |
        // TODO: Put Value in its Place: a register, the stack, or for a struct
        // that is passed by value, some of each.
        (void)Place;
        }
        // TODO: The call must wait for the stores.
  wrong:
    - from: Stores.push_back(loadArgumentRegisters(Copy, Offset, Offset + Size));
      with: Stores.push_back(Copy);
  tests:
    - {name: in registers, file: two.c}
    - {name: on the stack, file: six.c}
    - {name: structs, file: structs.c, options: -O2, further: true}

- name: varargs
  title: Start a va_list
  chapter: "9.3"
  kind: backend
  time: 1 hour
  editable: [backend/Cpu0LowerIntrinsics.cpp, backend/Cpu0LowerArguments.cpp]
  starter:
    - body: Cpu0TargetLowering::lowerVAStart(
      with: |
        // TODO: Store the first unnamed argument's address in the va_list, which
        // operand 1 points at. Operand 0 is the chain.
        return Op.getOperand(0);
    - in: backend/Cpu0LowerArguments.cpp
      from: Info.VarArgsOffset = Layout.End;
      to: Layout.BlockSize, DL, DAG);
      with: "// TODO: Note where the unnamed arguments start, and see to those in registers."
  wrong:
    - in: backend/Cpu0LowerArguments.cpp
      from: Chain = storeArgumentRegisters(Chain, Layout.End, Layout.BlockSize, DL, DAG);
      with: ""
  tests:
    - {name: after two named arguments, file: scaled.c}
    - {name: after one, file: sum.c}
    - {name: mixed types, file: mixed.c, options: -O2, further: true}

- name: disassembler
  title: Turn fields into operands
  chapter: "10.1"
  kind: backend
  time: 45 minutes
  editable: [backend/Disassembler/Cpu0Disassembler.cpp]
  starter:
    - body: static DecodeStatus decodeRegister(
      with: |
        // TODO: Add the register of class ClassID that is encoded as Number.
        return MCDisassembler::Fail;
    - body: static DecodeStatus decodeSigned(
      with: |
        // TODO: Add the signed number that these Bits bits stand for.
        return MCDisassembler::Fail;
  wrong:
    - from: for (MCPhysReg Reg
      to: return MCDisassembler::Fail;
      with: |
        MI.addOperand(MCOperand::createReg(MRI.getRegClass(ClassID).getRegister(Number)));
        return MCDisassembler::Success;
  prepare: cp "$FILE" "$IN/bytes"
  steps:
    - yours: build/bin/cpu0-llc -disassemble "$IN/bytes"
  reference: cpu0-llc -disassemble "$FILE"
  explore: build/bin/cpu0-llc -disassemble $FILE
  tests:
    - {name: registers, file: registers.txt}
    - {name: constants and branches, file: constants.txt}
    - {name: odd words, file: odd.txt, further: true}

- name: memory-operands
  title: Parse an operand such as 8($sp)
  chapter: "11.1"
  kind: backend
  time: 1 hour
  editable: [backend/AsmParser/Cpu0AsmParser.cpp]
  starter:
    - body: Cpu0AsmParser::parseBaseRegister(
      with: |
        // TODO: Add three operands: the token "(", a register, and the token ")".
        return TokError("this assembler knows no base registers yet");
    - from: // "($sp)" is short for
      to: "&& parseBaseRegister(Operands);"
      with: |
        // TODO: A base register may follow the expression, or stand alone.
        const MCExpr *Expr;
        if (getParser().parseExpression(Expr, Range.End))
          return true;
        Operands.push_back(std::make_unique<Cpu0Operand>(Expr, Range));
        return false;
  wrong:
    - from: "&& matchCpu0Register(getLexer().peekTok().getString())"
      with: ""
  explore: cpu0-clang --backend . -S $FILE -o -
  tests:
    - {name: with an offset, file: offset.c}
    - {name: with none, file: bare.c}
    - {name: with brackets in the offset, file: brackets.c, further: true}

- name: constraints
  title: Constraints of inline assembly
  chapter: "11.2"
  kind: backend
  time: 30 minutes
  editable: [backend/Cpu0InlineAsm.cpp]
  starter:
    - from: if (Constraint == "r" || Constraint == "d" || Constraint == "y")
      to: return {Cpu0::T9, &Cpu0::GPRRegClass};
      with: // TODO "r" and "c".
    - from: "case 'I': // For addiu."
      to: (Value & 0xffff) == 0;
      with: "// TODO: I, J, K and L."
  wrong:
    - from: return isUInt<16>(Value);
      with: return isInt<16>(Value);
  tests:
    - {name: registers, file: registers.c}
    - {name: constants, file: constants.c}
    - {name: the ends of each range, file: ends.c, options: -O2, further: true}

- name: compare-and-swap
  title: An atomic compare-and-swap
  chapter: "12.1"
  kind: backend
  time: 1 hour
  editable: [backend/Cpu0LowerThreads.cpp]
  starter:
    - from: OutStreamer->emitLabel(Retry);
      to: OutStreamer->emitLabel(Done);
      with: |
        // TODO: This only loads. Store New if Old is Expected, and start again if
        // anything came between.
        (void)Scratch, (void)New;
        OutStreamer->emitLabel(Retry);
        Emit(MCInstBuilder(Cpu0::LL).addReg(Old).addReg(Address).addImm(0));
        Branch(Old, Cpu0::JNE, Expected, Done);
        Emit(MCInstBuilder(Cpu0::NOP));
        OutStreamer->emitLabel(Done);
  wrong:
    - from: Branch(Scratch, Cpu0::JEQ, Cpu0::ZERO, Retry);
      with: ""
  tests:
    - {name: swaps, file: swap.c}
    - {name: against an interrupt, file: interrupted.c, options: -O2}
    - {name: bytes and halves, file: narrow.c, options: -O2, further: true}

- name: allocation-order
  title: Give the allocator every register
  chapter: "13.1"
  kind: backend
  time: 30 minutes
  editable: [backend/Cpu0RegisterInfo.td, backend/Cpu0RegisterInfo.cpp]
  starter:
    - from: S0, S1, FP, LR, ZERO, SP, SW)>;
      with: |
        S0, S1, FP, LR, ZERO, SP, SW)> {
          // TODO: This order hides most of the class from the allocator.
          let AltOrders = [(add V0, V1, A0, A1, S0, S1)];
          let AltOrderSelect = [{ return 1; }];
        }
    - in: backend/Cpu0RegisterInfo.cpp
      from: if (ReserveGP)
      with: |
        // TODO: Which of these need not be reserved?
        Reserved.set(Cpu0::AT).set(Cpu0::LR);
        if (ReserveGP)
  wrong:
    - in: backend/Cpu0RegisterInfo.cpp
      from: Cpu0::SP, Cpu0::SW,
      with: Cpu0::SP,
  tests:
    - {name: eleven values, file: crowd.c, options: -O2 -DFEWER, at-most: {instructions: 52000}}
    - {name: more values than registers, file: crowd.c, options: -O2, at-most: {instructions: 90000}}
    - {name: sorting, file: sorting.c, options: -O2, at-most: {instructions: 680000}, further: true}

- name: cheaper-compares
  title: Branch on a constant without loading it
  chapter: "13.2"
  kind: backend
  time: 2 hours
  editable: [backend/Cpu0CheaperCompare.cpp]
  starter:
    - from: if (B.IsSigned && B.Limit == 0)
      to: "ISD::SETNE : ISD::SETEQ); }"
      with: |
        // TODO: Where B allows it, return a cheaper branch.
        (void)AgainstZero, (void)Value;
  wrong:
    - from: "B.IsSigned ? ISD::SETLT : ISD::SETULT"
      with: ISD::SETLT
  tests:
    - {name: against small constants, file: ranges.c, options: -O2, at-most: {instructions: 198000}}
    - {name: at every boundary, file: boundaries.c, options: -O2, further: true}
    - {name: on cpu032I, file: boundaries.c, options: -O2 -mcpu=cpu032I, further: true}

- name: addressing-modes
  title: Tell LLVM what an address can be
  chapter: "13.3"
  kind: backend
  time: 45 minutes
  editable: [backend/Cpu0Costs.cpp]
  starter:
    - body: Cpu0TargetLowering::isLegalAddressingMode(
      with: |
        // TODO: This claims that a load can add up anything for free.
        return true;
  wrong:
    - body: Cpu0TargetLowering::isLegalAddressingMode(
      with: return !Mode.BaseGV && isInt<16>(Mode.BaseOffs);
  tests:
    - {name: neighbours in an array, file: stencil.c, options: -O2, at-most: {instructions: 355000}}
    - {name: sorting, file: sorting.c, options: -O2, further: true}

- name: fold-addresses
  title: Fold an address's lower half into its load
  chapter: "13.4"
  kind: backend
  time: 4 hours
  editable: [backend/Cpu0FoldAddresses.cpp]
  starter:
    - from: // Another offset might need
      to: MRI.clearKillFlags(Upper); return true;
      with: |
        // TODO: Have Lui make %ha, put %lo in each of All.Offsets, and erase Ori.
        return false;
  wrong:
    - from: Replace(Lui, ELF::R_CPU0_HA16);
      with: Replace(Lui, ELF::R_CPU0_HI16);
  tests:
    - {name: counters, file: counters.c, options: -O2, at-most: {instructions: 95000}}
    - {name: across each boundary, file: boundaries.c, options: -O2, further: true}
    - {name: text, file: text.c, options: -O2, further: true}

- name: speculation
  title: Fill a delay slot from after its branch
  chapter: "13.5"
  kind: backend
  time: 1 hour
  editable: [backend/Cpu0FillFromAfter.cpp]
  starter:
    - body: static bool canSpeculate(
      with: |
        // TODO: Say yes wherever that is safe.
        return false;
  wrong:
    - from: if (!MI.mayLoad()) return true;
      with: if (!MI.hasOrderedMemoryRef()) return true;
  tests:
    - {name: searching, file: search.c, options: -O2, at-most: {nops: 8000}}
    - {name: null pointers, file: lists.c, options: -O2}
    - {name: text, file: text.c, options: -O2, at-most: {nops: 28000}, further: true}

- name: shrink-wrapping
  title: Skip the prologue on the way that needs none
  chapter: "13.6"
  kind: backend
  time: 15 minutes
  editable: [backend/Cpu0ShrinkWrap.cpp]
  starter:
    - body: Cpu0FrameLowering::enableShrinkWrapping(
      with: |
        // TODO: Say yes for the frames that can be opened anywhere.
        return false;
  wrong:
    - body: Cpu0FrameLowering::enableShrinkWrapping(
      with: return !isLarge(MF) && !MF.getFrameInfo().hasCalls();
  tests:
    - {name: an early return, file: early.c, options: -O2, at-most: {instructions: 155000}}
    - {name: unusual frames, file: frames.c, options: -O2, further: true}

- name: private-calls
  title: A calling convention of your own
  chapter: "13.7"
  kind: backend
  time: 20 minutes
  editable: [backend/Cpu0PrivateCalls.cpp]
  starter:
    - from: "{Cpu0::A0, Cpu0::A1, Cpu0::V0,"
      to: "Cpu0::T1};"
      with: "{Cpu0::A0, Cpu0::A1}; // TODO"
  wrong:
    - from: Cpu0::T0, Cpu0::T1
      with: Cpu0::T0, Cpu0::LR
  tests:
    - {name: four arguments, file: private.c, options: -O2, at-most: {instructions: 78000}}
    - {name: six arguments, file: private.c, options: -O2 -DSIX, at-most: {instructions: 100000}}
    - {name: recursion, file: recursion.c, options: -O2, further: true}

- name: extensions
  title: A peephole that looks across blocks
  chapter: "13.8"
  kind: backend
  time: 1 hour
  editable: [backend/Cpu0RemoveExtensions.cpp]
  starter:
    - body: static Range getRange(
      with: |
        // TODO: Give the least and greatest values that MI can make.
        return {INT64_MIN, INT64_MAX};
  wrong:
    - from: return {INT8_MIN, INT8_MAX};
      with: return {0, UINT8_MAX};
  tests:
    - {name: bytes in a loop, file: bytes.c, options: -O2, at-most: {instructions: 179000}}
    - {name: signed and unsigned, file: signs.c, options: -O2, further: true}
    - {name: text, file: text.c, options: -O2, further: true}

- name: load-latency
  title: Describe the pipeline to the scheduler
  chapter: "13.9"
  kind: backend
  time: 20 minutes
  editable: [backend/Cpu0Schedule.td]
  starter:
    - from: let MicroOpBufferSize = 0;
      to: let LoadLatency = 2;
      with: |
        // TODO: These two describe another machine.
          let MicroOpBufferSize = 32;
          let LoadLatency = 1;
  wrong:
    - from: let LoadLatency = 2;
      with: let LoadLatency = 1;
  tests:
    - {name: neighbours in an array, file: stencil.c, options: -O2, at-most: {cycles: 385000}}
    - {name: sorting, file: sorting.c, options: -O2, further: true}

- name: unrolling
  title: Choose the loops to unroll
  chapter: "13.10"
  kind: backend
  time: 1 hour
  workspace: optimiser
  editable: [backend/Cpu0Unrolling.cpp]
  starter:
    - body: Cpu0TTIImpl::getUnrollingPreferences(
      with: "// TODO: Ask for the unrolling that pays on Cpu0."
  wrong:
    - from: Preferences.Partial = Preferences.UpperBound = true;
      with: Preferences.UpperBound = true;
  tests:
    - {name: short loops, file: vectors.c, options: -O2, at-most: {instructions: 165000}}
    - {name: neighbours in an array, file: stencil.c, options: -O2, at-most: {instructions: 325000}, further: true}

- name: recursion
  title: Take the leaves out of a recursion
  chapter: "13.11"
  kind: backend
  time: 2 hours
  editable: [backend/Cpu0SplitRecursion.cpp]
  starter:
    - body: static bool isTrivial(
      with: |
        // TODO: Whether BB is at most LargestTest instructions, and safe to repeat.
        return LargestTest == 0;
    - body: static std::optional<unsigned> findWayToBody(
      with: |
        // TODO: Look at the branch that ends the first block.
        (void)isTrivial;
        return std::nullopt;
  wrong:
    - from: I.mayHaveSideEffects() ||
      with: ""
  tests:
    - {name: recursion, file: recursion.c, options: -O2, at-most: {instructions: 350000}}
    - {name: a test with an effect, file: effects.c, options: -O2, further: true}

#
# IR passes
#

- name: trace-adds
  title: Insert an instruction before each add
  chapter: "4.1"
  kind: pass
  time: 10 minutes
  editable: [lbdex/passes/TraceAdds.cpp]
  starter:
    - body: cpu0::TraceAdds::run(
      with: |
        // TODO: Before each add of two i32 values, print them.
        (void)print;
        return PreservedAnalyses::none();
  wrong:
    - from: "&& I.getType()->isIntegerTy(32)"
      with: ""
  tests:
    - {name: a sum, file: sum.ll, options: -passes=trace-adds}
    - {name: a loop, file: loop.ll, options: -passes=trace-adds}
    - {name: other types, file: types.ll, options: -passes=trace-adds, further: true}

- name: add-to-sub
  title: Turn each add into a sub
  chapter: "4.1"
  kind: pass
  time: 20 minutes
  editable: [lbdex/passes/AddToSub.cpp]
  starter:
    - body: cpu0::AddToSub::run(
      with: |
        // TODO: For each add: create a sub, give it the add's users, erase the add.
        return PreservedAnalyses::none();
  wrong:
    - from: I.replaceAllUsesWith(Sub);
      with: ""
  tests:
    - {name: 4 + 5 + 3, file: sum.ll, options: -passes=add-to-sub, output: "-4\n"}
    - {name: a sum with two users, file: shared.ll, options: -passes=add-to-sub}
    - {name: other types, file: types.ll, options: -passes=add-to-sub, further: true}

- name: multiply-subtract
  title: Rewrite A + B + C into A * B - C
  chapter: "4.1"
  kind: pass
  time: 45 minutes
  editable: [lbdex/passes/MultiplySubtract.cpp]
  starter:
    - body: static void rewrite(
      with: "// TODO: Match, build, replace, and erase what is no longer used."
  wrong:
    - from: Inner && Inner->use_empty()
      with: Inner
  tests:
    - {name: 4 + 5 + 3, file: sum.ll, options: -passes=multiply-subtract, output: "17\n"}
    - {name: a sum with two users, file: shared.ll, options: -passes=multiply-subtract}
    - {name: other types, file: types.ll, options: -passes=multiply-subtract, further: true}

- name: count-blocks
  title: Count the blocks that run
  chapter: "8.1"
  kind: pass
  time: 45 minutes
  editable: [lbdex/passes/CountBlocks.cpp]
  starter:
    - from: "for (BasicBlock &BB : F) {"
      to: Counter); }
      with: "// TODO: Have each block add 1 to Counter."
  wrong:
    - from: BB.getFirstInsertionPt()
      with: BB.begin()
  tests:
    - {name: a sum, file: sum.ll, options: -passes=count-blocks, output: "12\nblocks: 2\n"}
    - {name: a loop, file: loop.ll, options: -passes=count-blocks}
    - {name: an exit in mid-block, file: exit.ll, options: -passes=count-blocks, further: true}

#
# The linker and the simulator
#

- name: relocation
  title: Compute a relocation
  chapter: "6.1"
  kind: linker
  time: 30 minutes
  editable: [linker/Relocation.cpp]
  starter:
    - from: "case Formula::Absolute: return O.S + O.A;"
      to: return O.S + O.A - O.P;
      with: |
        case Formula::Absolute:
        case Formula::PcRelative:
          return 0; // TODO
    - body: uint32_t bitsFor(
      with: return 0; // TODO
  wrong:
    - from: (Value + F.Carry)
      with: Value
  tests:
    - {name: an address and a call, file: hello.s}
    - {name: halves that carry, file: carry.s}
    - {name: at another address, file: carry.s, options: -Ttext=0x7f8000, further: true}

- name: got-entries
  title: Give a symbol a slot in the GOT
  chapter: "6.1"
  kind: linker
  time: 1 hour
  editable: [linker/Scan.cpp]
  starter:
    - body: uint32_t findSlot(
      with: |
        // TODO: Find R's slot in Slots. If it has none, grow Got by a word, and add
        // to SlotContents the relocation that will fill that word.
        return 0;
  wrong:
    - from: Slots.try_emplace({Sym, Addend, uint8_t(F)}, Got.Size)
      with: Slots.try_emplace({Sym, 0, uint8_t(F)}, Got.Size)
  tests:
    - {name: two symbols, file: two.s}
    - {name: moved by the loader, file: two.s, options: -pie}
    - {name: one slot for many uses, file: many.s}
    - {name: addends, file: addends.s, further: true}

- name: sparc-port
  title: Port the linker to SPARC
  chapter: "6.1"
  kind: linker
  time: 2 hours
  editable: [linker/ArchSparc.cpp]
  starter:
    - from: constexpr Field Byte{
      to: "/*Shift=*/2}; }"
      with: |
        // TODO: Describe the other fields.
        constexpr Field Word{4, 32};
    - from: KIND(8, Absolute, Byte),
      to: KIND(GOT13, AddressSlot, Immediate13),
      with: |
        KIND(32, Absolute, Word),
        // TODO: HI22, LO10, 13, 22, DISP32, WDISP22 and WDISP30.
  wrong:
    - from: Lower10{4, 10}
      with: Lower10{4, 13}
  prepare: llvm-mc -triple=sparc -filetype=obj "$FILE" -o "$IN/test.o"
  steps:
    - yours: build/bin/cpu0-ld $OPTIONS "$IN/test.o" -o "$T/a.out" && cat "$T/a.out"
    - toolchain: llvm-objdump -D -j .text -j .data - | tail -n +4
  reference: |
    cpu0-ld $OPTIONS "$IN/test.o" -o "$T/a.out"
    llvm-objdump -D -j .text -j .data - < "$T/a.out" | tail -n +4
  explore: |
    llvm-mc -triple=sparc -filetype=obj $FILE -o build/test.o
    build/bin/cpu0-ld --explain $OPTIONS build/test.o -o build/test
  tests:
    - {name: addresses, file: addresses.s}
    - {name: calls and branches, file: calls.s}
    - {name: constants and distances, file: constants.s, options: --defsym=small=-100 --defsym=large=0x2abcde}
    - {name: high in memory, file: addresses.s, options: -Ttext=0xf0001c00, further: true}

- name: calling-convention
  title: Write a function in assembly
  chapter: "9.2"
  kind: assembly
  time: 45 minutes
  editable: [answer.s]
  starter:
    - from: "addiu $sp, $sp, -24"
      to: "addiu $sp, $sp, 24"
      with: "# TODO\n\tret\t$lr\n\tmove\t$2, $zero"
  wrong:
    - from: ld $9, 16($sp)
      with: nop
  tests:
    - {name: sums, file: sums.c, output: "sum_of(square, 3) = 14\nsum_of(square, 0) = 0\n"}
    - {name: sums of sums, file: nested.c, output: "sum_of(triangle, 10) = 220\n", further: true}

- name: decoder
  title: Decode instructions for the simulator
  chapter: "10.1"
  kind: simulator
  time: 2 hours
  editable: [simulator/Decoder.cpp]
  starter:
    - body: Instruction Decoder::decode(
      with: |
        // TODO: Fill in an Instruction. This one is illegal.
        (void)opcodeNamed;
        return {};
  wrong:
    - from: else if (Description.getOperandConstraint(Index, MCOI::TIED_TO) < 0)
      with: else if (Description.operands()[Index].RegClass >= 0)
  tests:
    - {name: a few instructions, file: few.s, options: -nostdlib}
    - {name: sorting, file: sorting.c, options: -O2}
    - {name: text, file: text.c, further: true}
    - {name: rare instructions, file: rare.c, options: -O2, further: true}

#
# Bug hunts. Reading these entries spoils them.
#

- name: bug-free-memory
  title: A request too large is granted
  chapter: "9.3"
  kind: bug-hunt
  time: 30 minutes
  editable: [backend/*.cpp, backend/*.h, backend/*.td]
  starter:
    - in: backend/Cpu0InstrCompare.td
      from: setule, setuge, SLTU>
      with: setule, setuge, SLT>
  wrong:
    - in: backend/Cpu0InstrCompare.td
      from: setle, setge, SLT>
      with: setle, setge, SLTU>
  tests:
    - {name: requests, file: requests.c, options: -O2}
    - {name: every comparison, file: every.c, further: true}

- name: bug-checksum
  title: A checksum is wrong only when optimised
  chapter: "9.3"
  kind: bug-hunt
  time: 1 hour
  editable: [backend/*.cpp, backend/*.h, backend/*.td]
  starter:
    - in: backend/Cpu0RegisterInfo.cpp
      from: Cpu0::SP, Cpu0::SW,
      with: Cpu0::SP,
  wrong:
    - in: backend/Cpu0RegisterInfo.cpp
      from: Cpu0::SP, Cpu0::SW,
      with: Cpu0::SP, Cpu0::GP,
  tests:
    - {name: the checksum, file: crowd.c, options: -O2}
    - {name: on cpu032I, file: crowd.c, options: -O2 -mcpu=cpu032I, further: true}

- name: bug-colours
  title: Colours change on their way to a function
  chapter: "9.3"
  kind: bug-hunt
  time: 2 hours
  editable: [backend/*.cpp, backend/*.h, backend/*.td]
  starter:
    - in: backend/Cpu0CallingConv.cpp
      from: VT.getSizeInBits() >= 32
      with: VT.getSizeInBits() > 16
  wrong:
    - in: backend/Cpu0CallingConv.cpp
      from: return 32 - VT.getStoreSizeInBits();
      with: return 8;
  tests:
    - {name: colours, file: colours.c}
    - {name: every size, file: sizes.c, options: -O2, further: true}

#
# Projects
#

- name: new-instruction
  title: Add an instruction, from built-in to simulator
  chapter: "12.1"
  kind: project
  time: 2 days
  workspace: instruction
  editable: [backend/*.cpp, backend/*.h, backend/*.td, simulator/*.cpp, simulator/*.h]
  solution:
    - in: backend/Cpu0InstrIntrinsics.td
      from: "def : RegRegPat<Cpu0Gcd, GCD>;"
      with: |
        def : RegRegPat<Cpu0Gcd, GCD>;

        def Cpu0Hamming : SDNode<"Cpu0ISD::HAMMING", SDTIntBinOp, [SDNPCommutative]>;
        def HAM : RegRegOp<0x63, "ham", commutable = true>;
        def : RegRegPat<Cpu0Hamming, HAM>;
    - in: backend/Cpu0LowerIntrinsics.cpp
      from: if (!Callee || Callee->getGlobal()->getName() != "llvm.cpu0.gcd")
      with: |
        StringRef Name = Callee ? Callee->getGlobal()->getName() : "";
        if (Name != "llvm.cpu0.gcd" && Name != "llvm.cpu0.hamming")
    - in: backend/Cpu0LowerIntrinsics.cpp
      from: '"llvm.cpu0.gcd takes'
      with: Name + " takes
    - in: backend/Cpu0LowerIntrinsics.cpp
      from: getNode(Cpu0ISD::GCD,
      with: 'getNode(Name == "llvm.cpu0.gcd" ? Cpu0ISD::GCD : Cpu0ISD::HAMMING,'
    - in: simulator/Instruction.h
      from: X(SYNC, Other)
      with: "X(SYNC, Other)  \\\n  X(HAM, Other)"
    - in: simulator/Operators.h
      from: Gcd,
      with: Gcd, Hamming,
    - in: simulator/Operators.h
      from: "case Operator::Equal:"
      with: "case Operator::Hamming: return llvm::popcount(X ^ Y); case Operator::Equal:"
    - in: simulator/Semantics.h
      from: "case Opcode::MOVZ:"
      with: |
        case Opcode::HAM:   return M.set(I.A, apply(O::Hamming, B, C));
          case Opcode::MOVZ:
  wrong:
    - in: backend/Cpu0InstrIntrinsics.td
      from: RegRegOp<0x63,
      with: RegRegOp<0x64,
  tests:
    - {name: the simulator runs the word, file: word.c, output: "ham = 9\n"}
    - {name: the assembler knows the name, file: assembly.c, output: "ham = 9\n"}
    - {name: the built-in gives the result, file: builtin.c, options: -O2, output: "distance = 1\n"}
    - name: the built-in is one instruction
      file: builtin.c
      options: -O2
      output: "distance = 1\n"
      at-most: {instructions: 130000}
    - {name: other programs still run, file: text.c, options: -O2, further: true}

- name: fewest-instructions
  title: Win on instruction count
  chapter: "12.1"
  kind: project
  time: 1 week
  workspace: backend
  editable: [backend/*.cpp, backend/*.h, backend/*.td]
  solution-chapter: "13.11"
  wrong:
    - in: backend/Cpu0FillFromAfter.cpp
      from: if (!MI.mayLoad()) return true;
      with: if (!MI.hasOrderedMemoryRef()) return true;
  tests:
    - {name: "sorting, bronze", file: sorting.c, options: -O2, at-most: {instructions: 690000}}
    - {name: "sorting, silver", file: sorting.c, options: -O2, at-most: {instructions: 665000}}
    - {name: "text, bronze", file: text.c, options: -O2, at-most: {instructions: 540000}}
    - {name: "text, silver", file: text.c, options: -O2, at-most: {instructions: 480000}}
    - {name: "recursion, bronze", file: recursion.c, options: -O2, at-most: {instructions: 455000}}
    - {name: "recursion, silver", file: recursion.c, options: -O2, at-most: {instructions: 350000}}
    - {name: neighbours in an array, file: stencil.c, options: -O2, at-most: {instructions: 355000}, further: true}
    - {name: null pointers, file: lists.c, options: -O2, further: true}
    - {name: more values than registers, file: crowd.c, options: -O2, further: true}
