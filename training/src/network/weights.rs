use std::collections::HashMap;

use candle_core::{DType, Device, Tensor, TensorId};

use super::{Error, Role, parameter::Parameter};

type Result<T, E = candle_core::Error> = std::result::Result<T, E>;

/// Bounds a group, and so the memory that an optimiser takes to work on it.
const MOST_VALUES: usize = 16 << 20;

/// Tensors of one shape and role, stacked. A step of the optimiser then takes a few large
/// operations in place of thousands of small ones.
#[derive(Clone, Debug)]
pub struct Group {
    /// The tensors' names, in order.
    pub names: Vec<String>,
    /// What they are for.
    pub role: Role,
    /// The tensors, along the first dimension.
    pub values: Tensor,
}

impl Group {
    pub(super) fn gather(
        parameters: Vec<Parameter>,
        device: &Device,
        mut value: impl FnMut(&Parameter) -> Result<Tensor, Error>,
    ) -> Result<Vec<Self>, Error> {
        let mut groups: Vec<Vec<Parameter>> = Vec::new();
        for parameter in parameters {
            let most = MOST_VALUES / parameter.shape.iter().product::<usize>().max(1);
            let kind = (parameter.role, &parameter.shape);
            let open = |group: &&mut Vec<Parameter>| {
                (group[0].role, &group[0].shape) == kind && group.len() < most
            };
            match groups.iter_mut().find(open) {
                Some(group) => group.push(parameter),
                None => groups.push(vec![parameter]),
            }
        }

        let stack = |group: Vec<Parameter>| {
            let values: Vec<Tensor> = group.iter().map(&mut value).collect::<Result<_, _>>()?;
            Ok(Self {
                role: group[0].role,
                names: group.into_iter().map(|parameter| parameter.name).collect(),
                values: Tensor::stack(&values, 0)?.to_device(device)?,
            })
        };
        groups.into_iter().map(stack).collect()
    }

    /// Splits something shaped like this group into named tensors on the CPU.
    pub fn name(&self, stacked: &Tensor) -> Result<Vec<(String, Tensor)>> {
        let stacked = stacked.to_device(&Device::Cpu)?;
        let named = self.names.iter().enumerate();
        named.map(|(index, name)| Ok((name.clone(), stacked.get(index)?))).collect()
    }
}

/// Each weight by name, in the type that passes are computed in.
pub struct Views(HashMap<String, Tensor>);

impl Views {
    pub(super) fn of(groups: &[Group], precision: DType) -> Result<Self> {
        let mut views = HashMap::new();
        for group in groups {
            let values = group.values.to_dtype(precision)?;
            for (index, name) in group.names.iter().enumerate() {
                views.insert(name.clone(), values.get(index)?);
            }
        }
        Ok(Self(views))
    }

    pub(super) fn get(&self, name: &str) -> Tensor {
        self.0[name].clone()
    }

    /// Takes the gradients of `group`'s tensors out of `grads`, stacked and in f32.
    pub fn gradient(&self, group: &Group, grads: &mut HashMap<TensorId, Tensor>) -> Result<Tensor> {
        let each = group.names.iter().map(|name| match grads.remove(&self.0[name].id()) {
            Some(grad) => grad.to_dtype(DType::F32),
            None => candle_core::bail!("{name} got no gradient"),
        });
        Tensor::stack(&each.collect::<Result<Vec<_>>>()?, 0)?.reshape(group.values.shape())
    }
}
