// C programs get the unwinder too: a forced unwind runs their cleanups.
// RUN: cpu0-clang -O2 -fexceptions %s -o %t && cpu0-sim %t | FileCheck %s
// CHECK: cleaned 42
// CHECK-NEXT: reached the end
#include <stdio.h>
#include <stdlib.h>
#include <unwind.h>

static _Unwind_Reason_Code stop(int version, _Unwind_Action actions,
                                _Unwind_Exception_Class kind,
                                _Unwind_Exception *exception,
                                struct _Unwind_Context *context, void *data) {
  if (actions & _UA_END_OF_STACK) {
    puts("reached the end");
    exit(0);
  }
  return _URC_NO_REASON;
}

static void clean(int *value) { printf("cleaned %d\n", *value); }

int main(void) {
  static _Unwind_Exception exception;
  __attribute__((cleanup(clean))) int value = 42;
  _Unwind_ForcedUnwind(&exception, stop, NULL);
  return 1;
}
