//===-- Main.cpp - The assembler's command line ---------------------------===//

#include "backend/Cpu0Registration.h"
#include "tools/common/Tool.h"
#include "tools/cpu0-as/Assembler.h"

using namespace llvm;
using namespace cpu0;

static cl::OptionCategory Category("Options");
static cl::opt<std::string> Input(cl::Positional, cl::desc("<file.s>"),
                                  cl::init("-"), cl::cat(Category));
static cl::opt<std::string> Output("o",
                                   cl::desc("The object file (default: a.out)"),
                                   cl::value_desc("file"), cl::init("a.out"),
                                   cl::cat(Category));
static cl::opt<endianness>
    Endian(cl::desc("Byte order"), cl::init(endianness::big),
           cl::values(clEnumValN(endianness::big, "EB", "Big endian (default)"),
                      clEnumValN(endianness::little, "EL", "Little endian")),
           cl::cat(Category));
static cl::opt<std::string>
    Architecture("march", cl::desc("cpu0, or cpu0el for little endian"),
                 cl::cat(Category));
static cl::opt<std::string>
    CPU("mcpu", cl::desc("cpu032I or cpu032II (default)"), cl::cat(Category));
static cl::opt<bool> StackArguments(
    "cpu0-s32-calls",
    cl::desc("Mark the code as passing every argument on the stack"),
    cl::cat(Category));
static cl::opt<std::string> Chapter("chapter",
                                    cl::desc("The backend as of this chapter"),
                                    cl::value_desc("N"), cl::cat(Category));
static cl::list<std::string>
    IncludeFolders("I", cl::desc("Look here for .include files"),
                   cl::value_desc("folder"), cl::Prefix, cl::cat(Category));
static cl::opt<bool> LineTable("g",
                               cl::desc("Record source lines for the debugger"),
                               cl::cat(Category));

int main(int Argc, const char **Argv) {
  initTool("cpu0-as");
  initializeMC();
  LLVMInitializeCpu0AsmParser();
  parseOptions(ArrayRef(Argv, Argc),
               "The Cpu0 assembler\n\n  Example: cpu0-as start.s -o start.o\n",
               &Category);

  Machine M{Endian == endianness::little, StackArguments, CPU, Chapter};
  if (!Architecture.empty())
    M.setArchitecture(Architecture);
  M.check();
  M.requireChapter("11.1", "assembling");
  return !assemble(M, *readFile(Input), Output, {IncludeFolders, LineTable});
}
