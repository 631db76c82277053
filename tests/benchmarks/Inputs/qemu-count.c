// A QEMU plug-in that counts instructions. Debian does not ship qemu-plugin.h,
// so this declares what it needs of version 1 of the interface.
#include <inttypes.h>
#include <stdio.h>

void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t,
                                           void (*)(uint64_t, void *));
void qemu_plugin_register_atexit_cb(uint64_t, void (*)(uint64_t, void *),
                                    void *);
size_t qemu_plugin_tb_n_insns(const void *block);
void qemu_plugin_register_vcpu_tb_exec_inline(void *block, int operation,
                                              void *counter, uint64_t amount);
enum { ADD_U64 };

int qemu_plugin_version = 1;
static uint64_t count;

static void on_translation(uint64_t plugin, void *block) {
  qemu_plugin_register_vcpu_tb_exec_inline(block, ADD_U64, &count,
                                           qemu_plugin_tb_n_insns(block));
}

static void on_end(uint64_t plugin, void *unused) {
  fprintf(stderr, "instructions: %" PRIu64 "\n", count);
}

int qemu_plugin_install(uint64_t plugin, const void *info, int argc,
                        char **argv) {
  qemu_plugin_register_vcpu_tb_trans_cb(plugin, on_translation);
  qemu_plugin_register_atexit_cb(plugin, on_end, NULL);
  return 0;
}
