//===-- DagViewTest.cpp - Diffs and names ---------------------------------===//

#include "dagview/Names.h"
#include "dagview/capture/LineDiff.h"
#include "llvm/ADT/StringSet.h"
#include "gtest/gtest.h"
#include <numeric>
#include <random>

using namespace cpu0::dagview;
using Lines = std::vector<unsigned>;

static Lines randomLines(std::mt19937 &Random) {
  Lines All(12);
  std::iota(All.begin(), All.end(), 0);
  std::shuffle(All.begin(), All.end(), Random);
  All.resize(Random() % 13);
  return All;
}

/// By dynamic programming.
static size_t longestCommonLength(const Lines &A, const Lines &B) {
  std::vector Best(A.size() + 1, std::vector<size_t>(B.size() + 1));
  for (size_t I = 0; I < A.size(); ++I)
    for (size_t J = 0; J < B.size(); ++J)
      Best[I + 1][J + 1] = A[I] == B[J]
                               ? Best[I][J] + 1
                               : std::max(Best[I][J + 1], Best[I + 1][J]);
  return Best.back().back();
}

static Lines rowsWithout(const LineDiff &Diff, char Mark) {
  Lines Rows;
  for (size_t I = 0; I < Diff.Rows.size(); ++I)
    if (Diff.Marks[I] != Mark)
      Rows.push_back(Diff.Rows[I]);
  return Rows;
}

TEST(LineDiff, HoldsBothListingsAndIsShortest) {
  std::mt19937 Random(1);
  for (int Round = 0; Round < 2000; ++Round) {
    Lines Old = randomLines(Random), New = randomLines(Random);
    LineDiff Diff = diffLines(Old, New);
    ASSERT_EQ(rowsWithout(Diff, '+'), Old);
    ASSERT_EQ(rowsWithout(Diff, '-'), New);
    ASSERT_EQ(size_t(llvm::count(Diff.Marks, ' ')),
              longestCommonLength(Old, New));
  }
}

TEST(FileNames, AreHarmlessAndDistinct) {
  std::mt19937 Random(2);
  const llvm::StringRef Alphabet("aA2-._/ \n\0\xff", 11);
  FileNames Names;
  llvm::StringSet<> Seen;
  for (int Round = 0; Round < 5000; ++Round) {
    std::string Given(Random() % 50 ? Random() % 4 : 300, ' ');
    for (char &C : Given)
      C = Alphabet[Random() % Alphabet.size()];
    std::string Name = Names.take(Given);
    ASSERT_TRUE(Seen.insert(llvm::StringRef(Name).lower()).second) << Name;
    ASSERT_EQ(Name.find_first_not_of("aA0123456789-._"), std::string::npos);
    ASSERT_EQ(Name.find_first_not_of(".-"), 0u) << Name;
    ASSERT_LT(Name.size(), 255u);
  }
}

TEST(Names, AreQuotedForAShell) {
  EXPECT_EQ(quoteForShell("-mcpu=cpu032I"), "-mcpu=cpu032I");
  EXPECT_EQ(quoteForShell("it's $(x)"), R"sh('it'\''s $(x)')sh");
  EXPECT_EQ(quoteForShell(""), "''");
}
