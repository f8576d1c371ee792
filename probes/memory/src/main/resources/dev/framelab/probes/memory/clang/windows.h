// Stands in for the Windows SDK: its basic types, with their real sizes.
#pragma once
#include "c.h"
#ifndef WIN32
#define WIN32
#endif
#define WINAPI __stdcall
#define CALLBACK __stdcall
#define APIENTRY __stdcall
#define FORCEINLINE __forceinline
#define DECLSPEC_ALIGN(bytes) __declspec(align(bytes))
#define CONST const
#define VOID void
#define TRUE 1
#define FALSE 0
#define MAX_PATH 260
#define INFINITE 0xffffffff
#define INVALID_HANDLE_VALUE ((HANDLE)(LONG_PTR)-1)
#define DECLARE_HANDLE(name) typedef struct name##__* name
#define _In_
#define _In_opt_
#define _Out_
#define _Inout_
typedef char CHAR; typedef wchar_t WCHAR; typedef signed char INT8;
typedef unsigned char BYTE, UCHAR, UINT8, BOOLEAN;
typedef short SHORT, INT16; typedef unsigned short WORD, USHORT, UINT16, ATOM;
typedef int BOOL, INT, INT32; typedef unsigned int UINT, UINT32;
typedef long LONG, HRESULT; typedef unsigned long DWORD, ULONG, COLORREF;
typedef long long LONGLONG, INT64; typedef unsigned long long ULONGLONG, UINT64, DWORD64;
typedef float FLOAT;
typedef intptr_t INT_PTR, LONG_PTR, LPARAM, LRESULT;
typedef uintptr_t UINT_PTR, ULONG_PTR, DWORD_PTR, SIZE_T, WPARAM;
typedef void *HANDLE, *PVOID, *LPVOID;
typedef char* LPSTR; typedef const char* LPCSTR; typedef wchar_t* LPWSTR; typedef const wchar_t* LPCWSTR;
DECLARE_HANDLE(HWND); DECLARE_HANDLE(HINSTANCE); DECLARE_HANDLE(HDC); DECLARE_HANDLE(HGLRC);
DECLARE_HANDLE(HICON); DECLARE_HANDLE(HMENU); DECLARE_HANDLE(HBRUSH);
typedef HINSTANCE HMODULE; typedef HICON HCURSOR;
typedef struct tagPOINT { LONG x, y; } POINT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT;
typedef union _LARGE_INTEGER { LONGLONG QuadPart; } LARGE_INTEGER;
typedef struct _RTL_SRWLOCK { PVOID Ptr; } SRWLOCK;
typedef struct _RTL_CRITICAL_SECTION {
  PVOID DebugInfo; LONG LockCount, RecursionCount; HANDLE OwningThread, LockSemaphore; ULONG_PTR SpinCount;
} CRITICAL_SECTION;
