//! Union-find over labels, in its quick-find form. Each label stores the leader of its set, so a
//! lookup takes one step, and a union rewrites the leaders of the smaller set.

#[derive(Clone)]
pub(super) struct LabelSets(Vec<Member>);

#[derive(Clone, Copy)]
struct Member {
    /// The label that stands for its set.
    leader: u32,
    /// The next label of its set, in a ring.
    next: u32,
    /// For a leader, how many labels its set has.
    count: u32,
}

impl Member {
    const fn alone(label: u32) -> Self {
        Self { leader: label, next: label, count: 1 }
    }
}

impl LabelSets {
    pub(super) fn new(labels: usize) -> Self {
        Self((0..labels as u32).map(Member::alone).collect())
    }

    pub(super) const fn len(&self) -> usize {
        self.0.len()
    }

    /// A new label, in a set of its own.
    pub(super) fn add(&mut self) -> u32 {
        let label = self.0.len() as u32;
        self.0.push(Member::alone(label));
        label
    }

    #[inline]
    pub(super) fn are_united(&self, a: u32, b: u32) -> bool {
        self.0[a as usize].leader == self.0[b as usize].leader
    }

    pub(super) fn unite(&mut self, a: u32, b: u32) {
        let members = &mut self.0;
        let [mut large, mut small] = [a, b].map(|label| members[label as usize].leader as usize);
        if large == small {
            return;
        }
        if members[large].count < members[small].count {
            (large, small) = (small, large);
        }
        let mut label = small;
        for _ in 0..members[small].count {
            members[label].leader = large as u32;
            label = members[label].next as usize;
        }
        members[large].count += members[small].count;
        // Swapping one link of each ring splices the two rings into one.
        (members[large].next, members[small].next) = (members[small].next, members[large].next);
    }
}
