// Compiled when first needed, with BF16 (0 or 1) and HEAD (the width of an attention head) defined.
// Values are stored as `real`, and all arithmetic is in float.

typedef unsigned int u32;

#if BF16
struct real {
    unsigned short bits;
    real() = default;
    __device__ real(float value) { asm("cvt.rn.bf16.f32 %0, %1;" : "=h"(bits) : "f"(value)); }
    __device__ operator float() const { return __uint_as_float(u32(bits) << 16); }
};
#else
typedef float real;
#endif

#define KERNEL extern "C" __global__ __launch_bounds__(BLOCK) void

constexpr u32 WARP = 32;
constexpr float LOWEST = -1e30f;

__device__ u32 thread_index() { return blockIdx.x * BLOCK + threadIdx.x; }

__device__ float warp_sum(float value) {
    for (u32 apart = WARP / 2; apart; apart /= 2) value += __shfl_xor_sync(~0u, value, apart);
    return value;
}

__device__ float warp_max(float value) {
    for (u32 apart = WARP / 2; apart; apart /= 2) value = fmaxf(value, __shfl_xor_sync(~0u, value, apart));
    return value;
}

// The same choices as `Dropout` makes in Rust.
struct Dropout {
    float rate;
    u32 seed;

    __device__ static u32 mix(u32 bits) {
        bits = (bits ^ (bits >> 16)) * 0x85ebca6bu;
        bits = (bits ^ (bits >> 13)) * 0xc2b2ae35u;
        return bits ^ (bits >> 16);
    }

    __device__ float factor(u32 index) const {
        if (rate == 0) return 1;
        return float(mix(mix(index) ^ seed) >> 8) / float(1 << 24) < rate ? 0 : 1 / (1 - rate);
    }

    __device__ Dropout part(u32 index) const { return {rate, mix(seed ^ mix(index))}; }
};
