// Kernels over matrices with a row for each token. `Kernels` in Rust says what each computes.

// Each thread takes SHARE values, so that several loads are in flight at once.
#define FOR_EACH_VALUE(at, count) \
    _Pragma("unroll") for (u32 turn = 0; turn < SHARE; turn++) \
        if (u32 at = (blockIdx.x * SHARE + turn) * BLOCK + threadIdx.x; at < count)

// Each warp takes a row.
#define THIS_ROW (thread_index() / WARP)
#define FOR_EACH_COLUMN(column) \
    _Pragma("unroll 4") for (u32 column = threadIdx.x % WARP; column < width; column += WARP)

KERNEL add_row(real *__restrict__ out, const real *__restrict__ x, const real *__restrict__ row,
               u32 count, u32 width) {
    FOR_EACH_VALUE(at, count) out[at] = float(x[at]) + float(row[at % width]);
}

// As in Rust, and in the same order.
enum Activation : u32 { RELU, GELU, GELU_NEW };

// An activation is x times a gate.
struct Gate {
    float value, slope = 0;

    __device__ Gate(float x, Activation activation) {
        constexpr float ROOT_OF_8_OVER_PI = 1.5957691f;
        if (activation == RELU) {
            value = x > 0;
        } else if (activation == GELU) {
            value = normcdff(x), slope = __expf(-0.5f * x * x) * ROOT_OF_8_OVER_PI / 4;
        } else {
            float bend = 0.044715f * x * x;
            value = 1 / (1 + __expf(-ROOT_OF_8_OVER_PI * x * (1 + bend)));
            slope = value * (1 - value) * ROOT_OF_8_OVER_PI * (1 + 3 * bend);
        }
    }
};

KERNEL activate(real *__restrict__ out, const real *__restrict__ x, u32 count, Activation activation) {
    FOR_EACH_VALUE(at, count) out[at] = x[at] * Gate(x[at], activation).value;
}

KERNEL activate_back(real *__restrict__ out, const real *__restrict__ x, const real *__restrict__ grad,
                     u32 count, Activation activation) {
    FOR_EACH_VALUE(at, count) {
        Gate gate(x[at], activation);
        out[at] = (gate.value + x[at] * gate.slope) * grad[at];
    }
}

KERNEL dropout(real *__restrict__ out, const real *__restrict__ x, u32 count, float rate, u32 seed) {
    FOR_EACH_VALUE(at, count) out[at] = float(x[at]) * Dropout{rate, seed}.factor(at);
}

KERNEL scatter_rows(float *table, const real *__restrict__ x, const u32 *__restrict__ ids,
                    u32 count, u32 width) {
    FOR_EACH_VALUE(at, count) atomicAdd(&table[ids[at / width] * width + at % width], float(x[at]));
}

// Each thread sums BAND rows of one column.
KERNEL column_sums(float *sums, const real *__restrict__ x, u32 rows, u32 width) {
    u32 column = thread_index() % width, first = thread_index() / width * BAND;
    if (first >= rows) return;
    float sum = 0;
#pragma unroll 16
    for (u32 row = first; row < first + BAND; row++) sum += row < rows ? float(x[row * width + column]) : 0.f;
    atomicAdd(&sums[column], sum);
}

// What takes a row to unit size.
struct Unit {
    float mean = 0, scale;

    __device__ Unit(const real *x, u32 width, bool centred, float epsilon) {
        if (centred) {
            FOR_EACH_COLUMN(column) mean += x[column];
            mean = warp_sum(mean) / width;
        }
        float squares = 0;
        FOR_EACH_COLUMN(column) squares += (x[column] - mean) * (x[column] - mean);
        scale = rsqrtf(warp_sum(squares) / width + epsilon);
    }

    __device__ float operator()(float value) const { return (value - mean) * scale; }
};

KERNEL normalise(real *__restrict__ out, const real *__restrict__ x, const real *weight,
                 const real *bias, u32 rows, u32 width, float epsilon) {
    if (THIS_ROW >= rows) return;
    x += THIS_ROW * width, out += THIS_ROW * width;
    Unit unit(x, width, bias, epsilon);
    FOR_EACH_COLUMN(column) {
        out[column] = unit(x[column]) * weight[column] + (bias ? float(bias[column]) : 0.f);
    }
}

KERNEL normalise_back(real *__restrict__ of_x, real *__restrict__ shares, const real *__restrict__ x,
                      const real *__restrict__ grad, const real *weight, const real *bias,
                      u32 rows, u32 width, float epsilon) {
    if (THIS_ROW >= rows) return;
    u32 first = THIS_ROW * width;
    x += first, grad += first, of_x += first, shares += first;
    Unit unit(x, width, bias, epsilon);

    float mean = 0, along = 0;
    FOR_EACH_COLUMN(column) {
        float weighted = float(grad[column]) * weight[column];
        mean += weighted, along += weighted * unit(x[column]);
    }
    mean = bias ? warp_sum(mean) / width : 0, along = warp_sum(along) / width;
    FOR_EACH_COLUMN(column) {
        float value = unit(x[column]);
        of_x[column] = (float(grad[column]) * weight[column] - mean - value * along) * unit.scale;
        shares[column] = value * grad[column];
    }
}

KERNEL cross_entropy(float *losses, real *__restrict__ grad, const real *__restrict__ logits,
                     const u32 *labels, u32 rows, u32 width, float scale) {
    if (THIS_ROW >= rows) return;
    logits += THIS_ROW * width, grad += THIS_ROW * width;
    u32 label = labels[THIS_ROW];

    float top = LOWEST, total = 0;
    FOR_EACH_COLUMN(column) top = fmaxf(top, logits[column]);
    top = warp_max(top);
    FOR_EACH_COLUMN(column) total += __expf(logits[column] - top);
    total = warp_sum(total);

    float share = scale / total;
    FOR_EACH_COLUMN(column) {
        grad[column] = __expf(logits[column] - top) * share - (column == label ? scale : 0.f);
    }
    if (threadIdx.x % WARP == 0) losses[THIS_ROW] = top - logits[label] + logf(total);
}
