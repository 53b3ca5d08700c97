#include "formats/unity/animation/vrchat_clips.hpp"

#include <algorithm>
#include <array>

namespace aaslint::unity {

bool is_vrchat_proxy_clip(const Guid& guid) {
  static constexpr std::array clips{
      "036e18dc9d3a7dd428f7d83bf5c65db4"_guid, "08a3d9aacf60bfa40acb1f1191287dd3"_guid,
      "09f2544a21594ef44925887662e24be6"_guid, "0d2e5f9cc00d88a48b7bbe6e2898a4b4"_guid,
      "116d68f15e1f2f1498404645567c69d6"_guid, "14980fc5fe40191418954549174fe63e"_guid,
      "1791a673b68e05943baa8b96f0d44bd7"_guid, "1aa8b70341eb1a548819ab2de0a3dd15"_guid,
      "219afa41c622312419dc6ac65e3657c3"_guid, "23dba0ec7d8ff8443bdfe3434c6b3130"_guid,
      "2af7e07b1514ac14bafe50d6b79cd07e"_guid, "2cad17ca38c82974382d5127885bce8b"_guid,
      "3457094102e371c42a1dc43cd659accf"_guid, "37dab4a2c63deb643bc9de4da0d212ed"_guid,
      "385699e4f9531f8468264ffc7c48d9ed"_guid, "390816a8c9a0e634c8eb94e9907a8a81"_guid,
      "3aa84c817614d9a4e83d0250b9ac214e"_guid, "3bffcd80512ef7046a4c6115aec47613"_guid,
      "3f1f10bf927cb5f47bfabbaf080f5952"_guid, "3f5e872b50a268c41a98ee9d299d2153"_guid,
      "44ce16481749f4c4baf0549d1bf3b3f3"_guid, "4683658a0ca6b4a48af55ae194794444"_guid,
      "478a7c651713a5a479ddead5e2ef0c30"_guid, "498e9dfd6d870064184180c5e4a3fc59"_guid,
      "4cf06429686164a45adaedb6a6e520a5"_guid, "5034c34f0db7b7241a6a603dee661088"_guid,
      "523de46ec8739104f91a2b54fa49cdc7"_guid, "55810ce54768ff948991b08d1f179210"_guid,
      "55a22d4581cf3d64e92350671bb2fe40"_guid, "56c4f9f62d8edd546860e8b2af6b8073"_guid,
      "593e00f8a0060b14ea6b289eb12f0db1"_guid, "5ea269fcea5866f46a7acd87566ae0a1"_guid,
      "60873c431a64a744d87a5ad1e20bf886"_guid, "61a99b5de5e4b6d4c8ed51d9dfd9ddc7"_guid,
      "6336cc377c311c048922181f5de686ac"_guid, "645a7092829eff9478fb3a29f959a6fa"_guid,
      "6b72ff6fb01b52d42af614751aa23f73"_guid, "6c9ee9cc637173d49b2993bca08c631a"_guid,
      "703c82944d4b65e46942be9025df2266"_guid, "704174e3f5fd50044a762a02753e8bee"_guid,
      "71a823a501a027b4fae01ad327f23ce2"_guid, "7359fa5b13647ba4986416b105f0d6dd"_guid,
      "762c2cb22a9e6cc45803bd200a00c634"_guid, "7ec73497c6b2ea64b9d33c28a07d8b2f"_guid,
      "7f5045c3393abd04083addcb73707c1b"_guid, "806c242c97b686d4bac4ad50defd1fdb"_guid,
      "83bb232deb6e1f345abe776aa2ea85ce"_guid, "8466eec7b1f616648a737ed487def1f0"_guid,
      "8dd5ffc1566396e4195927189c7e65ef"_guid, "918c44c9b072e6549b41f11912f44876"_guid,
      "91e5518865a04934b82b8aba11398609"_guid, "953422a77c1bdb946918dd93e2b20d43"_guid,
      "954b4bdbab2834743b2e07d6621629e5"_guid, "95ec853e6c7731048be077df8b455bd0"_guid,
      "970f39cfa8501c741b71ad9eefeeb83d"_guid, "9bad171d3023a114c8f42ea671be2af4"_guid,
      "a11f128eaefdccb469249c6e14c7a899"_guid, "a299d75af8134bf44a4b904115b12f82"_guid,
      "a5f9dea4a0261414ab29c975b6f70fda"_guid, "a95d7eb14daadb040b4817def41d0e21"_guid,
      "b0f4aa27579b9c442a87f46f90d20192"_guid, "b405e069574439846861d02dc0b5ee62"_guid,
      "b6d456f2ed810364ebe3be917824b2e7"_guid, "c24dee443c8cd15498f706a6571d400f"_guid,
      "c6a07915cc1a9a644af7a5a358a6d3f1"_guid, "c91ab643200feef4fae5d09a7fdd410c"_guid,
      "caf2eb9e8c4fad3428fc46f53055320c"_guid, "cdfe66cfb0b9e46408c8f38b7757200f"_guid,
      "db055938a2cca0849b43d69957171c7a"_guid, "e0189b85de4288b41a06fd5989c433ae"_guid,
      "e519e4ad96b4b4b49901f99adce46a64"_guid, "e8f272970e172914e8e134af1a1a337e"_guid,
      "ef56f98d2522d6b4387a112b015c6478"_guid, "f7da25fc68cda2748bf78e7ed01e28a4"_guid,
      "fd4321937ed74e74687a3dd18e80c500"_guid, "fda92038a2576ec43ad296fc2b6528f6"_guid,
      "fe8651e0359eacb49af5f71cc04eadd5"_guid,
  };
  return std::ranges::find(clips, guid) != clips.end();
}

}  // namespace aaslint::unity
