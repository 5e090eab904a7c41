// Rust's standard library takes random bytes from this DLL, which Windows has and Wine 8 lacks.
// It lies beside the programs in tests, and is never shipped.

#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID bytes, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE bytes, SIZE_T length) {
    return SystemFunction036(bytes, (ULONG)length);
}
