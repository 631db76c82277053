// Parses, edits, converts and prints JSON, and catches the library's errors.
#include <iostream>
#include <nlohmann/json.hpp>

using nlohmann::json;

int main() {
  json Original = json::parse(R"({"name": "Cpu0 \u00e9", "pi": 3.14159265358979,
      "wide": [-9007199254740993, 18446744073709551615, 1e-300],
      "nested": {"empty": null, "yes": true}})");
  json Edited = Original;
  Edited["nested"]["squares"] = std::map<std::string, int>{{"2", 4}, {"3", 9}};
  Edited.erase("pi");
  std::cout << Edited.dump(2) << '\n' << json::diff(Original, Edited) << '\n';
  std::cout << Original.flatten() << '\n';

  std::cout << json(json::to_cbor(Original)) << '\n';
  // Reading a vector would need char_traits<unsigned char>, which libc++ lacks.
  std::string Packed;
  json::to_msgpack(Original, Packed);
  std::cout << json::from_msgpack(Packed) << '\n';

  for (const char *Text : {"[1, 2", "{\"key\": 1}", "[\"text\"]"}) {
    try {
      std::cout << json::parse(Text).at(0).get<int>() << '\n';
    } catch (const json::exception &Error) {
      std::cout << Error.what() << '\n';
    }
  }
}
