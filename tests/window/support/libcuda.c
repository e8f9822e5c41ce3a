// Stands in for NVIDIA's driver, as far as naming a card goes.

#include <stdio.h>

int cuInit(unsigned flags) { return 0; }

int cuDeviceGet(int *device, int ordinal) {
  *device = ordinal;
  return 0;
}

int cuDeviceGetName(char *name, int length, int device) {
  snprintf(name, length, "Make-believe card");
  return 0;
}

int cuDeviceTotalMem_v2(size_t *bytes, int device) {
  *bytes = (size_t)12 << 30;
  return 0;
}
