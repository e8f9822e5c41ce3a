//! The files that the graphs read their weights from.

use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use candle_core::{DType, Device, Tensor};
use safetensors::{Dtype, tensor::Metadata};

use super::{
    Error,
    graph::{DataType, Stored},
};

const WEIGHTS: &str = "model.safetensors";
const QUANTISED: &str = "quantised.bin";

/// The largest quantised weight. Without VNNI, a processor adds two products of a weight and a
/// byte in 16 bits, which 127 would overflow and 64 cannot.
const LARGEST: f32 = 64.0;
/// A checkpoint up to this size is quantised in a moment, each time that it is loaded.
const SMALL_CHECKPOINT_BYTES: usize = 32 << 20;

/// A checkpoint's tensors, and the eight-bit copies made of them.
pub struct Weights {
    path: PathBuf,
    header: Metadata,
    /// Where the tensors begin in the file.
    start: usize,
    /// Created when the first matrix is quantised.
    copies: Option<File>,
}

/// A matrix in eight bits.
pub struct Quantised {
    /// What one step is worth, for each output.
    pub scales: Vec<f32>,
    /// Transposed to `[inputs, outputs]`. A small checkpoint stores no such copy.
    pub matrix: Option<Stored>,
}

impl Weights {
    pub fn open(folder: &Path) -> Result<Self, Error> {
        let path = folder.join(WEIGHTS);
        let (header, start) = read_header(&path).map_err(Error::at(&path))?;
        Ok(Self { path, header, start, copies: None })
    }

    pub fn find(&self, name: &str, shape: &[usize]) -> Result<Stored, Error> {
        let wrong = |problem| Error::Tensor { path: self.path.clone(), name: name.into(), problem };
        let info = self.header.info(name).ok_or_else(|| wrong("is missing".to_owned()))?;
        if info.shape != shape {
            return Err(wrong(format!("has shape {:?}, not {shape:?}", info.shape)));
        }
        let data_type = match info.dtype {
            Dtype::F32 => DataType::Float,
            Dtype::F16 => DataType::Float16,
            Dtype::BF16 => DataType::Bfloat16,
            other => return Err(wrong(format!("is {other:?}, not F32, F16 or BF16"))),
        };
        let (from, to) = info.data_offsets;
        let (offset, length) = (self.start + from, to - from);
        Ok(Stored { file: WEIGHTS, offset, length, data_type, shape: shape.to_vec() })
    }

    pub fn quantise(&mut self, name: &str, shape: [usize; 2]) -> Result<Quantised, Error> {
        let [outputs, inputs] = shape;
        let values = self.values(&self.find(name, &shape)?).map_err(Error::at(&self.path))?;
        let largest = |row: &[f32]| row.iter().fold(f32::EPSILON, |most, x| most.max(x.abs()));
        let scales: Vec<f32> = values.chunks(inputs).map(|row| largest(row) / LARGEST).collect();
        if self.header.data_len() <= SMALL_CHECKPOINT_BYTES {
            return Ok(Quantised { scales, matrix: None });
        }

        let mut matrix = vec![0; values.len()];
        for (output, (row, scale)) in values.chunks(inputs).zip(&scales).enumerate() {
            for (input, value) in row.iter().enumerate() {
                let steps = (value / scale).round_ties_even() as i8;
                matrix[input * outputs + output] = steps.cast_unsigned();
            }
        }
        let path = self.path.with_file_name(QUANTISED);
        let matrix = Some(Stored {
            file: QUANTISED,
            offset: self.append(&path, &matrix).map_err(Error::at(&path))?,
            length: matrix.len(),
            data_type: DataType::Int8,
            shape: vec![inputs, outputs],
        });
        Ok(Quantised { scales, matrix })
    }

    /// The files that the graphs built so far read from.
    pub fn files(&self) -> &'static [&'static str] {
        if self.copies.is_some() { &[WEIGHTS, QUANTISED] } else { &[WEIGHTS] }
    }

    fn values(&self, stored: &Stored) -> io::Result<Vec<f32>> {
        let mut file = File::open(&self.path)?;
        let mut bytes = vec![0; stored.length];
        file.seek(SeekFrom::Start(stored.offset as u64))?;
        file.read_exact(&mut bytes)?;
        let dtype = match stored.data_type {
            DataType::Float16 => DType::F16,
            DataType::Bfloat16 => DType::BF16,
            _ => DType::F32,
        };
        Tensor::from_raw_buffer(&bytes, dtype, &[stored.shape.iter().product()], &Device::Cpu)
            .and_then(|tensor| tensor.to_dtype(DType::F32)?.to_vec1())
            .map_err(io::Error::other)
    }

    /// Returns the offset.
    fn append(&mut self, path: &Path, bytes: &[u8]) -> io::Result<usize> {
        let file = match &mut self.copies {
            Some(file) => file,
            none => none.insert(File::create(path)?),
        };
        let offset = file.stream_position()?;
        file.write_all(bytes)?;
        Ok(offset as usize)
    }
}

/// A safetensors file is the header's length, the header as JSON, and then the tensors.
fn read_header(path: &Path) -> io::Result<(Metadata, usize)> {
    let mut file = File::open(path)?;
    let mut length = [0; 8];
    file.read_exact(&mut length)?;
    let length = u64::from_le_bytes(length);
    let header: Metadata = serde_json::from_reader(io::BufReader::new((&file).take(length)))?;
    let start = length as usize + 8;
    if file.metadata()?.len() < (start + header.data_len()) as u64 {
        return Err(io::Error::other("the file is cut short"));
    }
    Ok((header, start))
}
