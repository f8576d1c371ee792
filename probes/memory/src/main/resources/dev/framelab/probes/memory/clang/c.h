// Stands in for the C library: the types and limits that can decide a layout, as MSVC has them.
#pragma once
typedef signed char int8_t; typedef unsigned char uint8_t;
typedef short int16_t; typedef unsigned short uint16_t;
typedef int int32_t; typedef unsigned int uint32_t;
typedef long long int64_t; typedef unsigned long long uint64_t;
typedef int8_t int_least8_t, int_fast8_t; typedef uint8_t uint_least8_t, uint_fast8_t;
typedef int16_t int_least16_t; typedef uint16_t uint_least16_t;
typedef int32_t int_least32_t, int_fast16_t, int_fast32_t;
typedef uint32_t uint_least32_t, uint_fast16_t, uint_fast32_t;
typedef int64_t int_least64_t, int_fast64_t, intmax_t, time_t;
typedef uint64_t uint_least64_t, uint_fast64_t, uintmax_t;
typedef __SIZE_TYPE__ size_t, uintptr_t;
typedef __PTRDIFF_TYPE__ ptrdiff_t, intptr_t;
typedef long clock_t; typedef double max_align_t; typedef char* va_list; typedef struct _iobuf FILE;
namespace std {
using ::int8_t, ::uint8_t, ::int16_t, ::uint16_t, ::int32_t, ::uint32_t, ::int64_t, ::uint64_t;
using ::int_least8_t, ::int_least16_t, ::int_least32_t, ::int_least64_t;
using ::uint_least8_t, ::uint_least16_t, ::uint_least32_t, ::uint_least64_t;
using ::int_fast8_t, ::int_fast16_t, ::int_fast32_t, ::int_fast64_t;
using ::uint_fast8_t, ::uint_fast16_t, ::uint_fast32_t, ::uint_fast64_t;
using ::intmax_t, ::uintmax_t, ::size_t, ::uintptr_t, ::ptrdiff_t, ::intptr_t;
using ::time_t, ::clock_t, ::max_align_t, ::FILE;
typedef decltype(nullptr) nullptr_t;
enum class byte : unsigned char {};
}
#define NULL 0
#define offsetof(type, member) __builtin_offsetof(type, member)
#define assert(...) ((void)0)
#define CHAR_BIT 8
#define UCHAR_MAX 0xff
#define USHRT_MAX 0xffff
#define INT_MAX 2147483647
#define UINT_MAX 0xffffffffu
#define INT8_MAX 127
#define INT16_MAX 32767
#define INT32_MAX 2147483647
#define UINT8_MAX 0xff
#define UINT16_MAX 0xffff
#define UINT32_MAX 0xffffffffu
#define UINT64_MAX 0xffffffffffffffffull
#define SIZE_MAX __SIZE_MAX__
#define FLT_MAX __FLT_MAX__
#define FLT_MIN __FLT_MIN__
#define FLT_EPSILON __FLT_EPSILON__
