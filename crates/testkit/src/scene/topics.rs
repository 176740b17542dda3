//! What is compared on a scene. Each difference is given a drawing of the map, and what is needed
//! to replay it.

use gridreach_check::compare::{
    Checked, Replay, Setting, compare_keys, compare_routes, compare_solvers, compare_walks, expect,
    expect_grid, expect_route, in_each, position, without_panic,
};
use gridreach_core::{Cell, DoorPart, Grid, Key, Method, Question, Terrain};
use gridreach_reference::{Map, Pos};

use super::Scene;
use crate::compare::chokepoints::compare_chokepoints;
use crate::compare::cleaning::compare_cleaning;
use crate::compare::evidence::{verify_evidence, verify_repair, with_opened};
use crate::compare::methods::{compare_landmarks, compare_method};
use crate::compare::reverse_field::compare_field_to;
use crate::compare::widest::compare_widest;

gridreach_core::named_enum! {
    /// Which results are compared with the reference's.
    #[derive(Clone, Copy, Debug, PartialEq, Eq)]
    pub enum Topic {
        /// Each solver's reached set and answers. It takes one search by the reference, and so
        /// suits large maps.
        Solvers = "solvers",
        /// Reached sets, labels and distances.
        Walks = "walks",
        /// All that [`Topic::Walks`] compares, and answers with their evidence, routes and repairs.
        Evidence = "evidence",
        /// Distances from and to the starts, and the routes to the targets: first by the methods
        /// that the library chooses, and then with each method forced.
        Routes = "routes",
        /// The widest walker, by brute force.
        Widest = "widest",
        /// The widest walker, chokepoints, cleaning and keys. The targets serve as keys and doors
        /// in turn.
        Questions = "questions",
        /// A router after each of the edits, against a map that is built anew.
        Edits = "edits",
    }
}

impl Scene {
    /// Compares the library with the reference on `topic`, in each of `settings`.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check(&self, topic: Topic, settings: &[Setting]) -> Checked {
        let (terrain, map) = (&self.terrain(), &self.map());
        let targets = &self.target_cells();
        let compared = without_panic(|| match topic {
            Topic::Solvers => {
                compare_solvers(terrain, map, &self.starts, targets, settings).map(drop)
            }
            Topic::Walks => compare_walks(terrain, map, &self.starts, targets, settings),
            Topic::Evidence => {
                compare_walks(terrain, map, &self.starts, targets, settings)?;
                self.compare_answers(terrain, map, targets, settings)?;
                in_each(settings, || self.compare_points(terrain, map))
            }
            Topic::Routes => {
                let (starts, targets) = (&self.starts, &self.targets);
                compare_routes(terrain, map, starts, targets, settings)?;
                compare_field_to(terrain, map, starts, targets)?;
                compare_landmarks(terrain, map, starts[0], targets, settings)?;
                Method::ALL.iter().try_for_each(|&method| {
                    compare_method(method, terrain, map, starts, targets, settings).map(drop)
                })
            }
            Topic::Widest => self.compare_widest(settings),
            Topic::Questions => self.compare_questions(terrain, map, settings),
            Topic::Edits => self.compare_edits(settings),
        });
        self.with_replay(topic, compared)
    }

    /// Forces `method` in each of `settings`, and says whether it answered.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check_method(&self, method: Method, settings: &[Setting]) -> Checked<bool> {
        let compared = compare_method(
            method,
            &self.terrain(),
            &self.map(),
            &self.starts,
            &self.targets,
            settings,
        );
        self.with_replay(Topic::Routes, compared)
    }

    /// Compares the routes of a router that has precomputed its landmarks.
    ///
    /// # Errors
    /// At the first difference.
    pub fn check_landmarks(&self, settings: &[Setting]) -> Checked {
        let (terrain, map) = (&self.terrain(), &self.map());
        let compared = compare_landmarks(terrain, map, self.starts[0], &self.targets, settings);
        self.with_replay(Topic::Routes, compared)
    }

    fn with_replay<T>(&self, topic: Topic, compared: Checked<T>) -> Checked<T> {
        compared.map_err(|mut difference| {
            difference.replay = Some(Replay { name: topic.name(), input: self.to_string().into() });
            let targets = self.target_cells();
            match difference.window {
                Some(_) => difference,
                None => difference.on(&self.terrain(), &self.starts, &targets),
            }
        })
    }

    /// This scene without its hazards, costs, clearance and footprint.
    fn bare(&self) -> Self {
        Self {
            hazards: Vec::new(),
            costs: Vec::new(),
            clearance: 0.0,
            footprint: None,
            ..self.clone()
        }
    }

    fn compare_widest(&self, settings: &[Setting]) -> Checked {
        let bare = self.bare();
        let terrain = bare.terrain().with_clearance(self.clearance);
        let ends = &self.targets[..self.targets.len().min(self.starts.len())];
        compare_widest(&terrain, &bare.map(), &self.starts, ends, settings)
    }

    fn compare_questions(&self, terrain: &Terrain, map: &Map, settings: &[Setting]) -> Checked {
        let (bare, from) = (self.bare(), self.starts[0]);
        compare_chokepoints(terrain, map, from, *self.targets.first().unwrap_or(&from), settings)?;
        self.compare_widest(settings)?;
        compare_cleaning(&bare.terrain(), &bare.map(), self.targets.len(), settings)?;

        let mut keys = vec![Key::new(Vec::new(), Vec::new()); 3];
        for (index, &cell) in self.targets.iter().enumerate() {
            let key = &mut keys[index / 2 % 3];
            if index % 2 == 0 {
                key.cells.push(cell)
            } else {
                key.doors.push(cell)
            }
            // Some cells hold a second door, which the next key opens.
            if index % 4 == 3 {
                keys[(index / 2 + 1) % 3]
                    .door_parts
                    .push(DoorPart { cell, door: index / 4 % 2 + 1 });
            }
        }
        let terrain =
            Self { clearance: self.clearance, footprint: self.footprint, ..bare.clone() }.terrain();
        compare_keys(&terrain, &bare.map(), &self.starts, &keys, settings)
    }

    fn compare_answers(
        &self,
        terrain: &Terrain,
        map: &Map,
        targets: &Grid,
        settings: &[Setting],
    ) -> Checked {
        in_each(settings, || {
            expect_grid("packing and clearance", self.terrain().open(), terrain.open())
        })?;
        for ask in [Question::any, Question::all] {
            verify_evidence(&ask(terrain.clone(), self.starts.clone(), targets.clone()), map)?;
        }
        Ok(())
    }

    fn compare_points(&self, terrain: &Terrain, map: &Map) -> Checked {
        let from = self.starts[0];
        for &to in self.targets.iter().take(3) {
            expect_route(
                terrain.route(from, to).as_ref(),
                map,
                &[position(from)],
                &[position(to)],
            )?;
        }
        let regions = map.regions();
        let region = |cell: Cell| regions[cell.row][cell.col];
        let home = Grid::from_fn(terrain.size(), |cell| {
            region(cell).is_some() && region(cell) == region(from)
        });
        expect_grid("the start's region", &terrain.regions().cells_joined_to(from), &home)?;

        let points = [&self.starts[..], &self.targets].concat();
        let joined = |map: &Map| {
            let regions = map.regions();
            points.iter().all(|at| {
                regions[at.row][at.col].is_some_and(|r| Some(r) == regions[from.row][from.col])
            })
        };
        let repair = terrain.connect(&points);
        let possible = joined(&with_opened(map, terrain, &map.positions().collect::<Vec<Pos>>()));
        expect("whether the points can be joined", repair.is_some(), possible)?;
        repair.map_or(Ok(()), |repair| {
            expect(
                "being exact for a few points",
                repair.exact || points.len() > 8 || self.is_wide(),
                true,
            )?;
            verify_repair(&repair, map, terrain, &joined)
        })
    }
}
