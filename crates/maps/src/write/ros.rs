//! A ROS map with some of its cells changed.

use gridreach_core::Grid;
use gridreach_parse::Result;
use gridreach_parse::source::Source;

use super::Original;
use super::pixels::{Spare, changed, grey, sample_bytes};
use crate::image::{SAVER_FREE, SAVER_UNKNOWN, SAVER_WALL};
use crate::map::Pixel;
use crate::read::refusal::unsupported;
use crate::ros::Encoding;

/// The two files of a ROS map.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RosFiles {
    /// The YAML file, which names the image.
    pub yaml: String,
    /// The image, as PGM.
    pub image: Vec<u8>,
}

impl Original<'_> {
    /// A trinary ROS map in the same frame, with the cells of `open` as floor and an image that is
    /// called `image_name`. If the original is trinary and grey, each pixel that does not change is
    /// kept. Otherwise the image has the three greys of nav2's map saver.
    ///
    /// # Errors
    /// If the original is no ROS map.
    pub fn as_ros(&self, open: &Grid, image_name: &str) -> Result<RosFiles> {
        let (map, size) = (&self.map, open.size());
        let frame = map
            .locator
            .frame
            .ok_or_else(|| unsupported("only a ROS map has a frame to write as YAML"))?;
        let mut encoding = Encoding::read(&mut Source::decoding(self.bytes))?;

        let header =
            |white: u16| format!("P5\n{} {}\n{white}\n", size.cols(), size.rows()).into_bytes();
        let white = map.white;
        let [wall, floor] =
            if encoding.is_negated { [u8::MAX, 0] } else { [SAVER_WALL, SAVER_FREE] }
                .map(|level| grey((u32::from(level) * u32::from(white) / 255) as u16, white));
        let kept = changed(map, open, Spare { wall, floor });
        let is_unknown = |cell| {
            map.unknown.as_ref().is_some_and(|unknown| unknown.contains(cell))
                && map.open.contains(cell) == open.contains(cell)
        };
        let saved = |cell| match (is_unknown(cell), open.contains(cell)) {
            (true, _) => SAVER_UNKNOWN,
            (false, true) => SAVER_FREE,
            (false, false) => SAVER_WALL,
        };
        let means_the_same = |(cell, &pixel): (_, &Pixel)| {
            pixel == grey(pixel[0], white)
                && encoding.of_grey(pixel[0], white)
                    == Encoding::SAVER.of_grey(saved(cell).into(), 255)
        };
        let image = if encoding.is_trinary() && size.cells().zip(&kept).all(means_the_same) {
            [header(white), sample_bytes(kept.iter().map(|pixel| pixel[0]), white)].concat()
        } else {
            encoding = Encoding::SAVER;
            [header(255), size.cells().map(saved).collect()].concat()
        };

        let yaml = format!(
            "image: \"{}\"\nmode: trinary\nresolution: {}\norigin: [{}, {}, {}]\n\
             negate: {}\noccupied_thresh: {}\nfree_thresh: {}\n",
            escaped(image_name),
            frame.resolution,
            frame.origin.x,
            frame.origin.y,
            frame.yaw,
            u8::from(encoding.is_negated),
            encoding.occupied,
            encoding.free,
        );
        Ok(RosFiles { yaml, image })
    }
}

/// Escapes `text` for a double-quoted YAML string.
fn escaped(text: &str) -> String {
    let escape = |c: char| {
        if c.is_control() || "\"\\".contains(c) {
            format!("\\u{:04x}", u32::from(c))
        } else {
            c.into()
        }
    };
    text.chars().map(escape).collect()
}
