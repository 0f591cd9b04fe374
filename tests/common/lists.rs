//! The lists in the ladder's statement. A host may reword that, so the tests of the solver have this
//! copy, and `tests/wording.rs` holds the two equal.

pub const HEADINGS: &str = "\
name, names, players, participants, 이름, 성명, 참가자, 참여자, 姓名, 名前, 氏名,
prize, prizes, result, results, 경품, 경품명, 상품, 상품명, 결과, 실행 결과,
奖品, 獎品, 獎品名稱, 賞品, 賞品名, 景品, 景品名";

pub const INVISIBLE_MARKS: &str = "\
200B-200F 202A-202E 2060-2069 FE00-FE0F FEFF";

pub const WIDTH_0: &str = "\
0300-036F 1160-11FF 200B-200F 202A-202E 2060-2069 20D0-20FF 3099-309A FE00-FE0F
FEFF 1F3FB-1F3FF";

pub const WIDTH_2: &str = "\
1100-115F 231A-231B 23E9-23EC 23F0 23F3 25FD-25FE 2614-2615 2648-2653 267F 2693
26A1 26AA-26AB 26BD-26BE 26C4-26C5 26CE 26D4 26EA 26F2-26F3 26F5 26FA 26FD 2705
270A-270B 2728 274C 274E 2753-2755 2757 2795-2797 27B0 27BF 2B1B-2B1C 2B50 2B55
2E80-A4CF A960-A97F AC00-D7A3 F900-FAFF FE30-FE6F FF01-FF60 FFE0-FFE6 1F004
1F0CF 1F18E 1F191-1F19A 1F200-1FAFF 20000-3FFFD";
