//===-- Exercise.cpp - Reads and writes the manifests ---------------------===//

#include "classroom/Exercise.h"
#include "classroom/Files.h"
#include "tools/common/Paths.h"
#include "tools/common/Tool.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/YAMLTraits.h"

using namespace llvm;
using namespace cpu0;
using namespace cpu0::classroom;

namespace {

struct Manifest {
  unsigned Format = 1;
  std::vector<Exercise> Exercises;
};

} // namespace

LLVM_YAML_IS_SEQUENCE_VECTOR(Edit)
LLVM_YAML_IS_SEQUENCE_VECTOR(Step)
LLVM_YAML_IS_SEQUENCE_VECTOR(Test)
LLVM_YAML_IS_SEQUENCE_VECTOR(Exercise)
LLVM_YAML_IS_STRING_MAP(uint64_t)
LLVM_YAML_IS_STRING_MAP(Recipe)

static void mapText(yaml::IO &IO, const char *Key, std::string &Text) {
  IO.mapOptional(Key, Text, std::string());
}

static void mapMethod(yaml::IO &IO, Method &M) {
  mapText(IO, "prepare", M.Prepare);
  IO.mapOptional("steps", M.Steps);
  mapText(IO, "reference", M.Reference);
  mapText(IO, "show", M.Show);
  mapText(IO, "explore", M.Explore);
}

/// Comes first, since a newer format may have keys that we would call unknown.
static void mapFormat(yaml::IO &IO, unsigned &Format) {
  IO.mapRequired("format", Format);
  if (Format != 1)
    IO.setError("format " + Twine(Format) + " needs a newer toolchain");
}

static bool staysInside(StringRef Path) {
  return !Path.empty() && !Path.starts_with("/") && !Path.contains("..");
}

template <> struct llvm::yaml::MappingTraits<Edit> {
  static void mapping(IO &IO, Edit &E) {
    mapText(IO, "in", E.File);
    mapText(IO, "body", E.Body);
    mapText(IO, "from", E.From);
    mapText(IO, "to", E.To);
    IO.mapRequired("with", E.With);
  }
  static std::string validate(IO &, Edit &E) {
    return E.Body.empty() == E.From.empty() ? "give 'body' or 'from'" : "";
  }
};

template <> struct llvm::yaml::MappingTraits<Step> {
  static void mapping(IO &IO, Step &S) {
    mapText(IO, "yours", S.Yours);
    mapText(IO, "toolchain", S.Toolchain);
  }
  static std::string validate(IO &, Step &S) {
    return S.Yours.empty() == S.Toolchain.empty()
               ? "a step is either 'yours' or 'toolchain'"
               : "";
  }
};

template <> struct llvm::yaml::MappingTraits<Test> {
  static void mapping(IO &IO, Test &T) {
    IO.mapRequired("name", T.Name);
    IO.mapRequired("file", T.File);
    mapText(IO, "options", T.Options);
    IO.mapOptional("further", T.IsFurther, false);
    IO.mapOptional("points", T.Points, 1u);
    IO.mapOptional("output", T.Output);
    IO.mapOptional("status", T.Status);
    if (!IO.outputting() || !T.AtMost.empty())
      IO.mapOptional("at-most", T.AtMost);
    mapMethod(IO, T);
  }
  static std::string validate(IO &, Test &T) {
    return staysInside(T.File) ? "" : "the file must be inside the exercise";
  }
};

template <> struct llvm::yaml::MappingTraits<Recipe> {
  static void mapping(IO &IO, Recipe &R) {
    mapText(IO, "like", R.Like);
    IO.mapOptional("export", R.IsExport);
    IO.mapOptional("copy", R.Copy);
    IO.mapOptional("prebuilt", R.Prebuilt);
    IO.mapOptional("tool", R.Tool);
    mapText(IO, "cmake", R.CMake);
    mapMethod(IO, R);
  }
};

template <> struct llvm::yaml::MappingTraits<Exercise> {
  static void mapping(IO &IO, Exercise &E) {
    IO.mapRequired("name", E.Name);
    IO.mapRequired("title", E.Title);
    IO.mapRequired("chapter", E.Chapter);
    IO.mapRequired("kind", E.Kind);
    IO.mapRequired("time", E.Time);
    IO.mapOptional("workspace", E.Workspace, E.Kind);
    IO.mapRequired("editable", E.Editable);
    IO.mapOptional("starter", E.Starter);
    IO.mapOptional("solution", E.Solution);
    mapText(IO, "solution-chapter", E.SolutionChapter);
    IO.mapOptional("wrong", E.Wrong);
    mapMethod(IO, E);
    IO.mapRequired("tests", E.Tests);
  }
  static std::string validate(IO &, Exercise &E) {
    if (!Regex("^[[:alnum:]][[:alnum:]_.-]*$").match(E.Name))
      return "a name has only letters, digits, '-', '_' and '.'";
    if (E.Editable.empty() || !all_of(E.Editable, staysInside))
      return "'editable' must name files inside the workspace";
    // Grading relies on a build that runs none of a learner's commands.
    if (matchesAny(E.Editable, "CMakeLists.txt") ||
        matchesAny(E.Editable, "backend/CMakeLists.txt"))
      return "a CMakeLists.txt cannot be editable";
    if (all_of(E.Tests, std::mem_fn(&Test::IsFurther)))
      return "an exercise needs a test that is not 'further'";
    StringSet<> Names;
    for (const Test &T : E.Tests)
      if (!Names.insert(T.Name).second)
        return "two tests are called '" + T.Name + "'";
    return "";
  }
};

template <> struct llvm::yaml::MappingTraits<Manifest> {
  static void mapping(IO &IO, Manifest &M) {
    mapFormat(IO, M.Format);
    IO.mapRequired("exercises", M.Exercises);
  }
};

template <> struct llvm::yaml::MappingTraits<WorkspaceRecord> {
  static void mapping(IO &IO, WorkspaceRecord &R) {
    mapFormat(IO, R.Format);
    IO.mapRequired("name", R.Name);
    IO.mapRequired("title", R.Title);
    IO.mapRequired("chapter", R.Chapter);
    IO.mapRequired("editable", R.Editable);
    IO.mapRequired("tests", R.Tests);
    IO.mapOptional("hints", R.Hints);
  }
  static std::string validate(IO &, WorkspaceRecord &R) {
    return R.Tests.empty() ? "it has no tests" : "";
  }
};

template <typename T> static T readYAML(const std::string &Path) {
  std::string Text = readText(Path);
  yaml::Input Parser(MemoryBufferRef(Text, Path));
  T Value;
  if (StringRef(Text).trim().empty())
    fail("'" + Path + "' is empty");
  if ((Parser >> Value).error())
    fail("cannot use '" + Path + "'");
  return Value;
}

template <typename T> static std::string writeYAML(T Value) {
  std::string Text;
  raw_string_ostream OS(Text);
  yaml::Output Writer(OS);
  Writer << Value;
  return Text;
}

namespace cpu0::classroom {

void Method::inherit(const Method &Defaults) {
  for (auto Line :
       {&Method::Prepare, &Method::Reference, &Method::Show, &Method::Explore})
    if ((this->*Line).empty())
      this->*Line = Defaults.*Line;
  if (Steps.empty())
    Steps = Defaults.Steps;
}

std::string Exercise::findFile(StringRef File) const {
  for (StringRef Place : {StringRef(Name), StringRef("common")})
    if (std::string Path = (Folder + "/" + Place + "/" + File).str();
        sys::fs::exists(Path))
      return Path;
  fail("the exercise '" + Name + "' needs '" + File + "' in '" + Folder + "/" +
       Name + "'");
}

const Recipe &getRecipe(StringRef Name) {
  static const auto All = [] {
    auto Recipes = readYAML<std::map<std::string, Recipe>>(
        getSourcePath("classroom/workspaces/workspaces.yaml"));
    for (Recipe &R : make_second_range(Recipes))
      if (!R.Like.empty())
        R.inherit(Recipes.at(R.Like));
    return Recipes;
  }();
  auto Found = All.find(Name.str());
  if (Found == All.end())
    fail("there is no kind of workspace called '" + Name + "'" +
         suggest(Name, to_vector_of<StringRef>(make_first_range(All))));
  return Found->second;
}

std::vector<Exercise> readExercises(StringRef Given) {
  std::string Folder =
      makeAbsolute(Given.empty() ? getSourcePath("lbdex/exercises") : Given);
  std::string Path = Folder + "/exercises.yaml";
  std::vector<Exercise> All = readYAML<Manifest>(Path).Exercises;
  StringSet<> Names;
  for (Exercise &E : All) {
    if (!Names.insert(E.Name).second)
      fail("'" + Path + "' has two exercises called '" + E.Name + "'");
    E.Folder = Folder;
    for (Test &T : E.Tests) {
      T.inherit(E);
      T.inherit(getRecipe(E.Workspace));
    }
  }
  return All;
}

const Exercise &findExercise(ArrayRef<Exercise> All, StringRef Name) {
  SmallVector<StringRef> Names;
  for (const Exercise &E : All) {
    if (Name.equals_insensitive(E.Name))
      return E;
    Names.push_back(E.Name);
  }
  fail("unknown exercise '" + Name + "'" + suggest(Name, Names) +
       " ('cpu0 exercise list' lists them)");
}

WorkspaceRecord readRecord(StringRef Path) {
  return readYAML<WorkspaceRecord>(Path.str());
}

std::string toYAML(WorkspaceRecord Record) {
  return writeYAML(std::move(Record));
}

std::string toYAML(const Exercise &E) { return writeYAML(Manifest{1, {E}}); }

bool matchesAny(ArrayRef<std::string> Patterns, StringRef Path) {
  return any_of(Patterns, [&](StringRef Pattern) {
    return orFail(GlobPattern::create(Pattern)).match(Path);
  });
}

} // namespace cpu0::classroom
