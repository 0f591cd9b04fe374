pub struct JavaRandom(i64);

impl JavaRandom {
    pub fn new(seed: i64) -> JavaRandom {
        JavaRandom((seed ^ 25214903917).rem_euclid(1 << 48))
    }

    fn step(&mut self) -> i64 {
        self.0 = self.0.wrapping_mul(25214903917).wrapping_add(11).rem_euclid(1 << 48);
        self.0
    }

    pub fn next_boolean(&mut self) -> bool {
        self.step() >= 1 << 47
    }

    pub fn next_int(&mut self, bound: usize) -> usize {
        let (u, n) = (self.step() / (1 << 17), bound as i64);
        if bound.count_ones() == 1 {
            (u * n / (1 << 31)) as usize
        } else if u - u % n + n > 1 << 31 {
            self.next_int(bound)
        } else {
            (u % n) as usize
        }
    }
}
