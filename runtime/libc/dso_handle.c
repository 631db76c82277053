/* Its address names the executable when C++ registers a destructor. */
__attribute__((visibility("hidden"))) void *__dso_handle;
