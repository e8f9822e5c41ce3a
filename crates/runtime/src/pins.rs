//! The wheels, by platform. Their libraries need no Python, so the Python version in a name is of
//! no account.

use crate::bundle::{Bundle, Wheel};

const LIBRARY: &str = cfg_select! {
    windows => "onnxruntime.dll",
    target_os = "macos" => "libonnxruntime.1.30.0.dylib",
    _ => "libonnxruntime.so.1.30.0",
};

pub(crate) const CPU: Bundle =
    Bundle { name: "onnxruntime-1.30.0", library: LIBRARY, wheels: CPU_WHEELS };

const CPU_WHEELS: &[Wheel] = if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
    &[Wheel {
        path: "packages/34/35/e7f862dbacbc99fadd9b14a614e49c99bf0f35fd9927a82f096e3de33531/onnxruntime-1.30.0-cp312-cp312-manylinux_2_28_x86_64.whl",
        sha256: "fa688e7891a6aa206636fe7372e27ee75fd17713289f6b4fc7b190e0a7de9328",
        bytes: 23_585_654,
    }]
} else if cfg!(all(target_os = "linux", target_arch = "aarch64")) {
    &[Wheel {
        path: "packages/16/bd/cbc5b8f91963689fdd622f463508c01d0aa95d3f944747b1e0b1eb2160b8/onnxruntime-1.30.0-cp312-cp312-manylinux_2_28_aarch64.whl",
        sha256: "6c32a000d5139a38ba9349030b0032e3331acb559d596b22738d9d2b343a2b83",
        bytes: 21_345_202,
    }]
} else if cfg!(all(target_os = "windows", target_arch = "x86_64")) {
    &[Wheel {
        path: "packages/a6/13/0f1699f6de549c9324bc9112a2a85b14c517904cd11b562a654643b755a1/onnxruntime-1.30.0-cp312-cp312-win_amd64.whl",
        sha256: "f3501472571f1b1eee50e017851e7929f5ea37312d2d8c2494a19e8fc58b4a38",
        bytes: 14_311_470,
    }]
} else if cfg!(all(target_os = "windows", target_arch = "aarch64")) {
    &[Wheel {
        path: "packages/a2/17/02b13e5f51461f0453b18ab854e2d0bc1b6ec353241b05a2ee6b79e35d87/onnxruntime-1.30.0-cp312-cp312-win_arm64.whl",
        sha256: "dc4c706f1935ebb62356e6a095b047859badd854482c40560888e95c328ed262",
        bytes: 14_175_072,
    }]
} else if cfg!(all(target_os = "macos", target_arch = "aarch64")) {
    &[Wheel {
        path: "packages/31/6f/48169f2e62b405bff5053cbd1d73fb5ce41ef7ecd13bb3bfcc191e689b8a/onnxruntime-1.30.0-cp312-cp312-macosx_14_0_arm64.whl",
        sha256: "001ed726c9bd5e2bc92faade7d37d889e9606a350b7d5529f0227df2e3bb57fd",
        bytes: 21_544_867,
    }]
} else {
    &[]
};

/// The build with the CUDA provider, and the NVIDIA libraries that the provider loads.
pub(crate) const GPU: Bundle =
    Bundle { name: "onnxruntime-gpu-1.30.0-cuda-13.0", library: LIBRARY, wheels: GPU_WHEELS };

const GPU_WHEELS: &[Wheel] = if cfg!(all(target_os = "linux", target_arch = "x86_64")) {
    &[
        Wheel {
            path: "packages/9e/80/d96143329dbe925d434b016c890a5caa785fac8e14a1570e5d6818b63545/onnxruntime_gpu-1.30.0-cp312-cp312-manylinux_2_28_x86_64.whl",
            sha256: "6acc0f4b3d5ac5f2984432faa59dd8fcce6775f8b43a7140afa0f322c7a703b1",
            bytes: 246_685_715,
        },
        Wheel {
            path: "packages/2e/24/d1558f3b68b1d26e706813b1d10aa1d785e4698c425af8db8edc3dced472/nvidia_cuda_runtime-13.0.96-py3-none-manylinux2014_x86_64.manylinux_2_17_x86_64.whl",
            sha256: "7f82250d7782aa23b6cfe765ecc7db554bd3c2870c43f3d1821f1d18aebf0548",
            bytes: 2_243_632,
        },
        Wheel {
            path: "packages/e7/44/423ac00af4dd95a5aeb27207e2c0d9b7118702149bf4704c3ddb55bb7429/nvidia_cublas-13.1.0.3-py3-none-manylinux_2_27_x86_64.whl",
            sha256: "ee8722c1f0145ab246bccb9e452153b5e0515fd094c3678df50b2a0888b8b171",
            bytes: 423_133_236,
        },
        Wheel {
            path: "packages/a5/9f/be0a41ca4a4917abf5cb9ae0daff1a6060cc5de950aec0396de9f3b52bc5/nvidia_curand-10.4.0.35-py3-none-manylinux_2_27_x86_64.whl",
            sha256: "1aee33a5da6e1db083fe2b90082def8915f30f3248d5896bcec36a579d941bfc",
            bytes: 59_544_258,
        },
        Wheel {
            path: "packages/0c/d0/90f98fc55c48a7d8f5ad0a03a6321acc1a7024bdd550d96b3547a04ea6b4/nvidia_cudnn_cu13-9.15.1.9-py3-none-manylinux_2_27_x86_64.whl",
            sha256: "ebc9a647918df0d7298d67cfaf41579fd4c78ead9aba246f5ad9414d61b9ec4c",
            bytes: 351_298_418,
        },
    ]
} else if cfg!(all(target_os = "windows", target_arch = "x86_64")) {
    &[
        Wheel {
            path: "packages/19/ef/e15db03ea1fce9bc60349add2604df8c39abac10d28d4eef27b621845139/onnxruntime_gpu-1.30.0-cp312-cp312-win_amd64.whl",
            sha256: "882da66f936e1f560b155118c5953dc45268cd92893abb8d31a940f4d1effb36",
            bytes: 160_478_594,
        },
        Wheel {
            path: "packages/b7/94/6b867483bec07da24ffa32736c79fabb94ef3a7af4d787a9d4a974868576/nvidia_cuda_runtime-13.0.96-py3-none-win_amd64.whl",
            sha256: "f79298c8a098cec150a597c8eba58ecdab96e3bdc4b9bc4f9983635031740492",
            bytes: 2_927_037,
        },
        Wheel {
            path: "packages/10/f5/f50bc3f5c2bb57ab8f5b4d78bc1146b57810d42cb8fcb28cbe2e14050376/nvidia_cublas-13.1.0.3-py3-none-win_amd64.whl",
            sha256: "2a3b94a37def342471c59fad7856caee4926809a72dd5270155d6a31b5b277be",
            bytes: 404_355_960,
        },
        Wheel {
            path: "packages/99/27/72103153b1ffc00e09fdc40ac970235343dcd1ea8bd762e84d2d73219ffa/nvidia_curand-10.4.0.35-py3-none-win_amd64.whl",
            sha256: "65b1710aa6961d326b411e314b374290904c5ddf41dc3f766ebc3f1d7d4ca69f",
            bytes: 55_242_481,
        },
        Wheel {
            path: "packages/01/e4/f899b1cd1b3be20e8a5065fba3670d492f634da07eba5e09425bc96647be/nvidia_cudnn_cu13-9.15.1.9-py3-none-win_amd64.whl",
            sha256: "e99068ca372b9791483759705ff79545e6e0ab5fe6352772e084cc6d1a419ab6",
            bytes: 336_136_012,
        },
    ]
} else {
    &[]
};
