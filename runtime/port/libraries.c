// Runs the constructors and destructors of shared libraries. The linker adds
// this file to each program that needs a library.

#include <stddef.h>

typedef void (*Function)(void);

struct Library {
  const Function *Constructors;
  size_t ConstructorCount;
  const Function *Destructors;
  size_t DestructorCount;
  const void *EhFrame;
};

// The loader sets this. A library comes after those that it needs.
const struct {
  size_t Count;
  struct Library Items[];
} *__cpu0_libraries __attribute__((section(".data")));

// Weak: only a program that can throw has the unwinder.
void __unw_add_dynamic_eh_frame_section(const void *) __attribute__((weak));

static void startLibraries(void) {
  for (size_t I = 0; I != __cpu0_libraries->Count; ++I) {
    const struct Library *Next = &__cpu0_libraries->Items[I];
    if (Next->EhFrame && __unw_add_dynamic_eh_frame_section)
      __unw_add_dynamic_eh_frame_section(Next->EhFrame);
    for (size_t J = 0; J != Next->ConstructorCount; ++J)
      Next->Constructors[J]();
  }
}

static void stopLibraries(void) {
  for (size_t I = __cpu0_libraries->Count; I--;) {
    const struct Library *Next = &__cpu0_libraries->Items[I];
    for (size_t J = Next->DestructorCount; J--;)
      Next->Destructors[J]();
  }
}

// Before all of the program's constructors, and after all of its destructors.
static Function Start __attribute__((used, section(".preinit_array"))) =
    startLibraries;
static Function Stop __attribute__((used, section(".fini_array.0"))) =
    stopLibraries;
