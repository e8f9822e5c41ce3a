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
        url: "https://files.pythonhosted.org/packages/34/35/e7f862dbacbc99fadd9b14a614e49c99bf0f35fd9927a82f096e3de33531/onnxruntime-1.30.0-cp312-cp312-manylinux_2_28_x86_64.whl",
        sha256: "fa688e7891a6aa206636fe7372e27ee75fd17713289f6b4fc7b190e0a7de9328",
        bytes: 23_585_654,
    }]
} else if cfg!(all(target_os = "linux", target_arch = "aarch64")) {
    &[Wheel {
        url: "https://files.pythonhosted.org/packages/16/bd/cbc5b8f91963689fdd622f463508c01d0aa95d3f944747b1e0b1eb2160b8/onnxruntime-1.30.0-cp312-cp312-manylinux_2_28_aarch64.whl",
        sha256: "6c32a000d5139a38ba9349030b0032e3331acb559d596b22738d9d2b343a2b83",
        bytes: 21_345_202,
    }]
} else if cfg!(all(target_os = "windows", target_arch = "x86_64")) {
    &[Wheel {
        url: "https://files.pythonhosted.org/packages/a6/13/0f1699f6de549c9324bc9112a2a85b14c517904cd11b562a654643b755a1/onnxruntime-1.30.0-cp312-cp312-win_amd64.whl",
        sha256: "f3501472571f1b1eee50e017851e7929f5ea37312d2d8c2494a19e8fc58b4a38",
        bytes: 14_311_470,
    }]
} else if cfg!(all(target_os = "windows", target_arch = "aarch64")) {
    &[Wheel {
        url: "https://files.pythonhosted.org/packages/a2/17/02b13e5f51461f0453b18ab854e2d0bc1b6ec353241b05a2ee6b79e35d87/onnxruntime-1.30.0-cp312-cp312-win_arm64.whl",
        sha256: "dc4c706f1935ebb62356e6a095b047859badd854482c40560888e95c328ed262",
        bytes: 14_175_072,
    }]
} else if cfg!(all(target_os = "macos", target_arch = "aarch64")) {
    &[Wheel {
        url: "https://files.pythonhosted.org/packages/31/6f/48169f2e62b405bff5053cbd1d73fb5ce41ef7ecd13bb3bfcc191e689b8a/onnxruntime-1.30.0-cp312-cp312-macosx_14_0_arm64.whl",
        sha256: "001ed726c9bd5e2bc92faade7d37d889e9606a350b7d5529f0227df2e3bb57fd",
        bytes: 21_544_867,
    }]
} else {
    &[]
};
