//! Union-find. A parent is never greater than its child, so that one pass in
//! order of id flattens every tree.

pub(crate) struct UnionFind<'a> {
    parents: &'a mut [u32],
}

impl<'a> UnionFind<'a> {
    /// Makes each id a tree of its own.
    #[inline(always)]
    pub(crate) fn new(parents: &'a mut [u32]) -> Self {
        parents.iter_mut().enumerate().for_each(|(id, parent)| *parent = id as u32);
        Self { parents }
    }

    /// Joins `fresh`, which is still alone, to an earlier id. That takes no search and no branch.
    #[inline(always)]
    pub(crate) fn attach(&mut self, fresh: u32, earlier: u32) {
        self.parents[fresh as usize] = self.parent(earlier);
    }

    /// Joins two trees.
    #[inline(always)]
    pub(crate) fn union(&mut self, a: u32, b: u32) {
        let (a, b) = (self.root(a), self.root(b));
        self.parents[a.max(b) as usize] = a.min(b);
    }

    /// Numbers the trees from zero in order of root, writes each id's number in place of its
    /// parent, and returns the count.
    #[inline(always)]
    pub(crate) fn flatten(self) -> u32 {
        let mut count = 0;
        for id in 0..self.parents.len() {
            // A root reads back the new number, and any other id its parent's.
            let parent = std::mem::replace(&mut self.parents[id], count);
            self.parents[id] = self.parent(parent);
            count += u32::from(parent as usize == id);
        }
        count
    }

    /// Finds the root of `id`, with path halving. It climbs two levels before the first test, since
    /// nearly every root is that near.
    #[inline(always)]
    fn root(&mut self, mut id: u32) -> u32 {
        loop {
            let ancestor = self.parent(self.parent(id));
            self.parents[id as usize] = ancestor;
            if self.parent(ancestor) == ancestor {
                return ancestor;
            }
            id = ancestor;
        }
    }

    #[inline(always)]
    fn parent(&self, id: u32) -> u32 {
        self.parents[id as usize]
    }
}
