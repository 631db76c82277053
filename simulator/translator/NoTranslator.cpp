//===-- NoTranslator.cpp - For hosts that only interpret ------------------===//

#include "simulator/translator/Translator.h"

std::unique_ptr<cpu0::sim::Translator>
cpu0::sim::Translator::create(Machine &, bool, bool) {
  return nullptr;
}
