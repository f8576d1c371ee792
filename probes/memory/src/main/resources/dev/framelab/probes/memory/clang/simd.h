// Stands in for the SIMD intrinsics and DirectXMath's storage types.
#pragma once
#include "c.h"
union __declspec(align(16)) __m128 { float m128_f32[4]; };
union __declspec(align(16)) __m128i { int m128i_i32[4]; };
struct __declspec(align(16)) __m128d { double m128d_f64[2]; };
union __declspec(align(32)) __m256 { float m256_f32[8]; };
namespace DirectX {
typedef __m128 XMVECTOR;
struct XMMATRIX { XMVECTOR r[4]; };
struct XMFLOAT2 { float x, y; };
struct XMFLOAT3 { float x, y, z; };
struct XMFLOAT4 { float x, y, z, w; };
struct XMFLOAT4X4 { float m[4][4]; };
}
