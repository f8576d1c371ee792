// Stands in for Microsoft's standard library (Visual Studio 2019 and 2022). Only sizes and
// alignments are reproduced. A type whose size is not reproduced is declared and left incomplete,
// so that a member of that type is an error rather than a wrong size.
#pragma once
#include "c.h"
#ifndef _ITERATOR_DEBUG_LEVEL
#ifdef _DEBUG
#define _ITERATOR_DEBUG_LEVEL 2
#else
#define _ITERATOR_DEBUG_LEVEL 0
#endif
#endif
#define FRAMELAB_PROXY (_ITERATOR_DEBUG_LEVEL != 0)
#define FRAMELAB_CONSTRUCTOR(name) template <class... _Args> constexpr name(_Args&&...) {}

namespace std {
template <class _T, _T _V> struct integral_constant { static constexpr _T value = _V; };
typedef integral_constant<bool, true> true_type;
typedef integral_constant<bool, false> false_type;
template <bool, class _T = void> struct enable_if {};
template <class _T> struct enable_if<true, _T> { typedef _T type; };
template <bool _B, class _T = void> using enable_if_t = typename enable_if<_B, _T>::type;
template <bool, class _T, class> struct conditional { typedef _T type; };
template <class _T, class _F> struct conditional<false, _T, _F> { typedef _F type; };
template <bool _B, class _T, class _F> using conditional_t = typename conditional<_B, _T, _F>::type;
template <class _T, class _U> struct is_same : integral_constant<bool, __is_same(_T, _U)> {};
template <class _T, class _U> constexpr bool is_same_v = __is_same(_T, _U);
template <class _T> struct underlying_type { typedef __underlying_type(_T) type; };
template <class _T> using underlying_type_t = __underlying_type(_T);
template <class _T, bool = __is_integral(_T)> struct _Limits {
  static constexpr _T(min)() { return __is_signed(_T) ? _T(_T(1) << (8 * sizeof(_T) - 1)) : _T(0); }
  static constexpr _T(max)() { return _T(~(min)()); }
};
template <class _T> struct _Limits<_T, false> {};
template <class _T> struct numeric_limits : _Limits<_T> {};

template <class> struct allocator {};
template <class> struct char_traits {};
template <class> struct default_delete {};
template <class> struct hash {};
template <class = void> struct equal_to {};
template <class = void> struct less {};
template <class = void> struct greater {};
template <class _T> class initializer_list { const _T* _First; const _T* _Last; };

// An allocator, comparison or deleter takes room only if it has state.
template <class _P, class _V, bool = __is_empty(_P) && !__is_final(_P)> struct _With { _V _Value; };
template <class _P, class _V> struct _With<_P, _V, false> { _P _Policy; _V _Value; };
template <int _N> struct _Words { void* _Word[_N]; };
template <int _N> using _Checked = _Words<_N + FRAMELAB_PROXY>;
struct _Text { char _Small[16]; _Checked<2> _Rest; };

template <class _T, class _U> struct pair { _T first; _U second; FRAMELAB_CONSTRUCTOR(pair) };
template <class _T, size_t _N> struct array { static_assert(_N > 0); _T _Elems[_N]; };
template <class...> class tuple;
template <> class tuple<> {};
template <class _T> struct _Held { _T _Value; };
template <class _T, class... _R> class tuple<_T, _R...> : tuple<_R...> { _Held<_T> _First; };
template <class _T> class optional { _T _Value; bool _Present; public: FRAMELAB_CONSTRUCTOR(optional) };
template <class _T> class reference_wrapper { _T* _Target; };
template <size_t _N> class bitset {
  conditional_t<(_N <= 32), uint32_t, uint64_t> _Bits[_N <= 32 ? 1 : (_N + 63) / 64];
};

template <class _T, class _A = allocator<_T>> class vector {
  _With<_A, _Checked<3>> _Data;
public:
  FRAMELAB_CONSTRUCTOR(vector)
  typedef size_t size_type;
};
template <class _A> class vector<bool, _A>;
template <class _C, class = char_traits<_C>, class _A = allocator<_C>> class basic_string {
  _With<_A, _Text> _Data;
public:
  FRAMELAB_CONSTRUCTOR(basic_string)
  typedef size_t size_type;
};
typedef basic_string<char> string;
typedef basic_string<wchar_t> wstring;
template <class _C> class basic_string_view { _Words<2> _Data; public: FRAMELAB_CONSTRUCTOR(basic_string_view) };
typedef basic_string_view<char> string_view;
typedef basic_string_view<wchar_t> wstring_view;
template <class _T, class _A = allocator<_T>> class list { _With<_A, _Checked<2>> _Data; };
template <class _T, class _A = allocator<_T>> class deque { _With<_A, _Words<5>> _Data; };
template <class _T, class _C = deque<_T>> class queue { _C _Container; };
template <class _T, class _C = deque<_T>> class stack { _C _Container; };
template <class _T, class _C = vector<_T>, class _P = less<_T>> class priority_queue { _C _Container; _P _Order; };
template <class _P, class _A> using _Tree = _With<_P, _With<_A, _Checked<2>>>;
template <class _K, class _V, class _P = less<_K>, class _A = allocator<_K>> class map { _Tree<_P, _A> _Data; };
template <class _K, class _V, class _P = less<_K>, class _A = allocator<_K>> class multimap { _Tree<_P, _A> _Data; };
template <class _K, class _P = less<_K>, class _A = allocator<_K>> class set { _Tree<_P, _A> _Data; };
template <class _K, class _P = less<_K>, class _A = allocator<_K>> class multiset { _Tree<_P, _A> _Data; };
template <class _H, class _E, class _A> struct _Table {
  _With<_H, _With<_E, float>> _Policies; _With<_A, _Checked<2>> _List;
  _With<_A, _Checked<3>> _Buckets; _Words<2> _Masks;
};
template <class _K, class _V, class _H = hash<_K>, class _E = equal_to<_K>, class _A = allocator<_K>>
class unordered_map { _Table<_H, _E, _A> _Data; };
template <class _K, class _H = hash<_K>, class _E = equal_to<_K>, class _A = allocator<_K>>
class unordered_set { _Table<_H, _E, _A> _Data; };

template <class _T, class _D = default_delete<_T>> class unique_ptr {
  _With<_D, void*> _Data;
public:
  FRAMELAB_CONSTRUCTOR(unique_ptr)
};
template <class _T, class _R, class... _P> class unique_ptr<_T, _R (*)(_P...)> { _Words<2> _Data; };
template <class _T> class shared_ptr { _Words<2> _Data; public: FRAMELAB_CONSTRUCTOR(shared_ptr) };
template <class _T> class weak_ptr { _Words<2> _Data; };
template <class _T> class enable_shared_from_this { _Words<2> _Data; };
template <class> class function {
  alignas(8) void* _Storage[6 + 16 / sizeof(void*)];
public:
  FRAMELAB_CONSTRUCTOR(function)
};

template <class _T> struct atomic {
  static_assert(sizeof(_T) <= 8 && (sizeof(_T) & (sizeof(_T) - 1)) == 0, "only lock-free atomics have a stand-in");
  alignas(sizeof(_T)) char _Storage[sizeof(_T)];
  FRAMELAB_CONSTRUCTOR(atomic)
};
typedef atomic<bool> atomic_bool; typedef atomic<int> atomic_int; typedef atomic<unsigned> atomic_uint;
typedef atomic<uint16_t> atomic_uint16_t; typedef atomic<uint32_t> atomic_uint32_t;

class mutex; class recursive_mutex; class condition_variable; class thread;
class ostream; class istream; class ifstream; class ofstream; class fstream;
class stringstream; class ostringstream; class istringstream;
template <class...> class variant;
}
#undef FRAMELAB_CONSTRUCTOR
#undef FRAMELAB_PROXY
