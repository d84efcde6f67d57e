//! Summaries of a few numbers.

/// The value that `share` of the values lie below; 0 if there are none.
pub fn quantile(values: impl IntoIterator<Item = f32>, share: f32) -> f32 {
    let mut values: Vec<f32> = values.into_iter().collect();
    let Some(last) = values.len().checked_sub(1) else { return 0.0 };
    *values.select_nth_unstable_by((last as f32 * share).round() as usize, f32::total_cmp).1
}

pub fn median(values: impl IntoIterator<Item = f32>) -> f32 {
    quantile(values, 0.5)
}

/// 0 if there are no values.
pub fn mean(values: impl IntoIterator<Item = f32>) -> f32 {
    let (sum, count) = values.into_iter().fold((0.0, 0), |(sum, n), value| (sum + value, n + 1));
    sum / count.max(1) as f32
}

/// The first of the items with the greatest key.
pub fn best<T>(items: impl IntoIterator<Item = T>, key: impl Fn(&T) -> f32) -> Option<T> {
    let keyed = items.into_iter().map(|item| (key(&item), item));
    keyed.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, item)| item)
}

/// Puts the greatest key first. All sorting goes through here, since each kind of sort is 15 KB of code.
pub fn rank<T>(items: &mut Vec<T>, key: impl Fn(&T) -> f32) {
    let order = order_of(items.iter().map(key).collect());
    let mut slots: Vec<Option<T>> = items.drain(..).map(Some).collect();
    items.extend(order.into_iter().filter_map(|at| slots[at].take()));
}

#[inline(never)]
fn order_of(keys: Vec<f32>) -> Vec<usize> {
    let mut order: Vec<usize> = (0..keys.len()).collect();
    order.sort_by(|&a, &b| keys[b].total_cmp(&keys[a]));
    order
}
