// Attention within packed sentences, without ever storing the weights.
//
// Sentences are too short to fill a tensor core's tiles. So LANES threads share one head of one
// token, each with a slice of it in registers, and walk along the other sentence. A warp holds
// neighbouring tokens, which mostly read the same rows. The grid's second dimension is the head.

constexpr u32 SLICE = HEAD / LANES;
constexpr u32 SLICE_BYTES = SLICE * sizeof(real);

struct alignas(SLICE_BYTES % 16 ? SLICE_BYTES & -SLICE_BYTES : 16) Stored {
    real values[SLICE];
};

#define FOR_SLICE(i) _Pragma("unroll") for (u32 i = 0; i < SLICE; i++)

__device__ u32 head_of(u32 row) { return row * gridDim.y + blockIdx.y; }

// This thread's part of a head.
struct Slice {
    float values[SLICE] = {};

    Slice() = default;

    __device__ Slice(const Stored *matrix, u32 row) {
        Stored stored = matrix[head_of(row) * LANES + threadIdx.x % LANES];
        FOR_SLICE(i) values[i] = stored.values[i];
    }

    __device__ void store(Stored *matrix, u32 row, float factor) const {
        Stored stored;
        FOR_SLICE(i) stored.values[i] = values[i] * factor;
        matrix[head_of(row) * LANES + threadIdx.x % LANES] = stored;
    }

    __device__ void add(const Slice &other, float factor) {
        FOR_SLICE(i) values[i] += other.values[i] * factor;
    }

    // Over the whole head.
    __device__ float dot(const Slice &other) const {
        float sum = 0;
        FOR_SLICE(i) sum += values[i] * other.values[i];
        u32 team = ((1u << LANES) - 1) << (threadIdx.x % WARP / LANES * LANES);
        for (u32 apart = LANES / 2; apart; apart /= 2) sum += __shfl_xor_sync(team, sum, apart);
        return sum;
    }
};

struct Sentences {
    const u32 *owners, *starts;
};

// Field for field as in Rust.
struct Attention {
    const Stored *queries, *keys, *values;
    const real *bias;
    Sentences from, to;
    u32 query_rows, key_rows, causal, reach;
    float scale;
    Dropout dropout;

    __device__ u32 bias_row(u32 query, u32 key) const {
        return min(max(int(reach + key - query), 0), int(2 * reach));
    }

    // Only self-attention is biased or causal, so rows are as far apart as their positions.
    __device__ float score(const Slice &q, const Slice &k, u32 query, u32 key) const {
        return q.dot(k) * scale + (bias ? float(bias[head_of(bias_row(query, key))]) : 0.f);
    }

    __device__ u32 first_key(u32 query) const { return to.starts[from.owners[query]]; }
    __device__ u32 end_of_keys(u32 query) const { return causal ? query + 1 : to.starts[from.owners[query] + 1]; }
};

// `totals` gets the log of each softmax's denominator.
KERNEL attend(Attention a, Stored *output, float *totals) {
    u32 query = thread_index() / LANES;
    if (query >= a.query_rows) return;
    u32 first = a.first_key(query), end = a.end_of_keys(query);
    Dropout dropout = a.dropout.part(head_of(query));

    Slice q(a.queries, query), mixed;
    float top = LOWEST, total = 0;
    for (u32 key = first; key < end; key++) {
        Slice k(a.keys, key), v(a.values, key);
        float score = a.score(q, k, query, key);
        if (score > top) {
            float fade = __expf(top - score);
            FOR_SLICE(i) mixed.values[i] *= fade;
            total *= fade, top = score;
        }
        float weight = __expf(score - top);
        total += weight;
        mixed.add(v, weight * dropout.factor(key - first));
    }
    mixed.store(output, query, 1 / total);
    totals[head_of(query)] = top + logf(total);
}

// The gradients of the queries and the bias. `means` gets the mean gradient of each query's weights.
KERNEL attend_back_to_queries(Attention a, const Stored *output, const float *totals, const Stored *grad,
                              Stored *of_queries, float *of_bias, float *means) {
    extern __shared__ float of_this_bias[];
    u32 bias_rows = a.bias ? 2 * a.reach + 1 : 0;
    for (u32 row = threadIdx.x; row < bias_rows; row += BLOCK) of_this_bias[row] = 0;
    __syncthreads();

    if (u32 query = thread_index() / LANES; query < a.query_rows) {
        u32 first = a.first_key(query), end = a.end_of_keys(query);
        Dropout dropout = a.dropout.part(head_of(query));
        Slice q(a.queries, query), g(grad, query), of_q;
        float total = totals[head_of(query)], mean = g.dot(Slice(output, query));
        for (u32 key = first; key < end; key++) {
            Slice k(a.keys, key), v(a.values, key);
            float weight = __expf(a.score(q, k, query, key) - total);
            float of_score = weight * (g.dot(v) * dropout.factor(key - first) - mean);
            of_q.add(k, of_score);
            if (a.bias && threadIdx.x % LANES == 0) atomicAdd(&of_this_bias[a.bias_row(query, key)], of_score);
        }
        of_q.store(of_queries, query, a.scale);
        means[head_of(query)] = mean;
    }

    __syncthreads();
    for (u32 row = threadIdx.x; row < bias_rows; row += BLOCK) {
        if (of_this_bias[row] != 0) atomicAdd(&of_bias[head_of(row)], of_this_bias[row]);
    }
}

KERNEL attend_back_to_keys(Attention a, const float *totals, const float *means, const Stored *grad,
                           Stored *of_keys, Stored *of_values) {
    u32 key = thread_index() / LANES;
    if (key >= a.key_rows) return;
    u32 owner = a.to.owners[key], position = key - a.to.starts[owner], end = a.from.starts[owner + 1];

    Slice k(a.keys, key), v(a.values, key), of_k, of_v;
    for (u32 query = a.causal ? key : a.from.starts[owner]; query < end; query++) {
        Slice q(a.queries, query), g(grad, query);
        float total = totals[head_of(query)], mean = means[head_of(query)];
        float weight = __expf(a.score(q, k, query, key) - total);
        float kept = a.dropout.part(head_of(query)).factor(position);
        of_v.add(g, weight * kept);
        of_k.add(q, weight * (g.dot(v) * kept - mean));
    }
    of_k.store(of_keys, key, a.scale);
    of_v.store(of_values, key, 1);
}
