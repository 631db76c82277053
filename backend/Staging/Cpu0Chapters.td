//===-- Cpu0Chapters.td - The chapters as subtarget features --------------===//
//
// Each chapter implies the one before, so "+ch4.1" turns on everything up to
// 4.1. Patterns test Chapter4_1, and C++ tests Subtarget.hasChapter4_1().
//
//===----------------------------------------------------------------------===//

class ChapterFeature<string number, string title, list<SubtargetFeature> before>
    : SubtargetFeature<"ch" # number, "HasChapter" # !subst(".", "_", number),
                       "true", title, before>;

multiclass Chapter<string title, string before = ""> {
  def Feature # NAME : ChapterFeature<
      !subst("_", ".", !subst("Chapter", "", NAME)), title,
      !if(!empty(before), []<SubtargetFeature>,
          [!cast<SubtargetFeature>("FeatureChapter" # before)])>;
  def NAME : Predicate<"Subtarget->has" # NAME # "()">;
  def Before # NAME : Predicate<"!Subtarget->has" # NAME # "()">;
}

defm Chapter2    : Chapter<"registers and formats">;
defm Chapter3_1  : Chapter<"the target machine", "2">;
defm Chapter3_2  : Chapter<"the assembly printer", "3_1">;
defm Chapter3_3  : Chapter<"instruction selection", "3_2">;
defm Chapter3_4  : Chapter<"returning", "3_3">;
defm Chapter3_5  : Chapter<"frames and large constants", "3_4">;
defm Chapter4_1  : Chapter<"arithmetic", "3_5">;
defm Chapter4_2  : Chapter<"logic and comparisons", "4_1">;
defm Chapter5_1  : Chapter<"object files", "4_2">;
defm Chapter6_1  : Chapter<"globals", "5_1">;
defm Chapter7_1  : Chapter<"other types", "6_1">;
defm Chapter8_1  : Chapter<"control flow", "7_1">;
defm Chapter8_2  : Chapter<"better branches", "8_1">;
defm Chapter9_1  : Chapter<"arguments", "8_2">;
defm Chapter9_2  : Chapter<"calls", "9_1">;
defm Chapter9_3  : Chapter<"varargs, alloca and built-ins", "9_2">;
defm Chapter10_1 : Chapter<"the disassembler", "9_3">;
defm Chapter11_1 : Chapter<"the assembler", "10_1">;
defm Chapter11_2 : Chapter<"inline assembly", "11_1">;
defm Chapter12_1 : Chapter<"exceptions, thread-locals and atomics", "11_2">;
defm Chapter13_1 : Chapter<"every register", "12_1">;
defm Chapter13_2 : Chapter<"cheaper comparisons", "13_1">;
defm Chapter13_3 : Chapter<"a cost model", "13_2">;
defm Chapter13_4 : Chapter<"shorter addresses", "13_3">;
defm Chapter13_5 : Chapter<"fuller delay slots", "13_4">;
defm Chapter13_6 : Chapter<"shrink wrapping", "13_5">;
defm Chapter13_7 : Chapter<"private calls", "13_6">;
defm Chapter13_8 : Chapter<"fewer extensions", "13_7">;
defm Chapter13_9 : Chapter<"scheduling", "13_8">;
defm Chapter13_10 : Chapter<"unrolling", "13_9">;
defm Chapter13_11 : Chapter<"cheaper recursion", "13_10">;
