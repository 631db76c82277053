// Makes records, prints and parses them as JSON, then sorts and counts them.
#include <algorithm>
#include <iostream>
#include <map>
#include <nlohmann/json.hpp>
#include <sstream>

using nlohmann::json;

int main() {
  json Records = json::array();
  unsigned Seed = 1;
  auto Random = [&] { return Seed = (Seed * 75 + 74) % 65537; };
  for (int I = 0; I < 2000; ++I)
    Records.push_back({{"id", Random()},
                       {"name", "user" + std::to_string(Random() % 300)},
                       {"tags", {Random() % 7, Random() % 2 == 0, nullptr}}});

  std::stringstream Text;
  Text << Records;
  json Parsed = json::parse(Text);
  std::stable_sort(
      Parsed.begin(), Parsed.end(),
      [](const json &A, const json &B) { return A["id"] < B["id"]; });
  std::map<std::string, int> Counts;
  for (const json &Record : Parsed)
    Counts[Record["name"]] += Record["tags"][0].get<int>();
  std::cout << Parsed[1000] << ' ' << Counts["user7"] << ' '
            << json::diff(Records, Parsed).size() << '\n';
}
