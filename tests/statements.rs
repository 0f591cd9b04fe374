//! The samples in the statements are the first fixtures, as the judge packages assume.

pub mod common;
pub mod model;

use common::{fixtures, project_path, PROGRAMS};
use model::block_after;

#[test]
fn each_sample_is_the_first_fixture() {
    for program in PROGRAMS {
        let path = project_path(&format!("testdata/{program}.md"));
        let statement = std::fs::read_to_string(path).unwrap();
        let first = &fixtures::of(program)[0];
        assert_eq!(block_after(&statement, "\nInput:").as_bytes(), first.input);
        assert_eq!(block_after(&statement, "\nOutput:"), first.expected.stdout);
    }
}
