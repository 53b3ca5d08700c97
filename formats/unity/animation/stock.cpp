#include "formats/unity/animation/stock.hpp"

#include <algorithm>
#include <array>

namespace aaslint::unity {

StockAsset stock_asset(const Guid& guid) {
  // The clips of CCK 3.4 and 3.7. None animates a parameter.
  static constexpr std::array clips{
      "004085e00210cb94bb08bee30e582333"_guid, "01c91fc14068a9b4289536e155c4e713"_guid,
      "0aeb420671137c54797b38cee5dc217c"_guid, "0d1ff7954da93814bacbe18a6307a838"_guid,
      "108337d83d3dee343ab68390c2d4e888"_guid, "1169f6eb555b9f444b752fd9f6e0c0c4"_guid,
      "16175a6feca5344479004dae2dff41b5"_guid, "17d3b1a6d6bf2ed47af414b2bd009225"_guid,
      "22e0376ee1245964f814ed5e8ac6b6e5"_guid, "26299b6673db96544b569938cf284223"_guid,
      "28d990d5877f36b48b13111532c9a862"_guid, "2bbd9bfee7eaa9d48b06a54936128b13"_guid,
      "2ce7de4873aefd54a949c4faabfcd8a0"_guid, "300e446eb2aad944c8c2a64216e7dc93"_guid,
      "32aaef28c8c5a9647bf94fb571c54c9c"_guid, "344665d8c78a94d40a35e231a5459128"_guid,
      "3474d537708ed0348a898929d44886fd"_guid, "369c25aaa913bd64dafc879f65b44df9"_guid,
      "416d61b50bad1384f9377a3ae632b92b"_guid, "4626925fdd949d94c8cb017a4c4b9714"_guid,
      "4709eb0b72fc5ef48955babebba03330"_guid, "557c68059f3bb594db632b46cd1afdcb"_guid,
      "5b6dd7df3e0720641847d7d19b57fdd9"_guid, "5e26d5f487ddb0f43a6a818dda9cc63f"_guid,
      "5e3d8e1040d11aa4fb334565d7198b37"_guid, "5f1d7c7970b33d540bc01533807775de"_guid,
      "5fda0726fe0b0fe48b9323b47a672b1b"_guid, "631efba6d4ed9c44ab3e9d50943b8945"_guid,
      "66d5787f3d101f04bb8bb3cc68cd97d3"_guid, "6c3fbe2254b5fa04aa70f9cf3d57e75d"_guid,
      "70afe1573c260cc4cb3dd6158ec685d3"_guid, "7194808ebda592148b510bc8c586cdc9"_guid,
      "73549a755fe319542a9b623ff7f521d3"_guid, "7508bf3ae8bd50b4cb1a3e89b2f08308"_guid,
      "7b7cd3a614cb2ff4094efbbed9eac0d5"_guid, "8102188313df53641bb1f666aab59b2c"_guid,
      "810e83bb67edc4e4aad7fc85e3501e0e"_guid, "85cb3c8a43a51034395ad0b3b72c93bd"_guid,
      "86a53783838250e4baacea130b0820f1"_guid, "87940a77b3e7e01458add2ab12fdceeb"_guid,
      "894d2408faaf7d741a297331e5d909f3"_guid, "8b34b29fb85fff048a5a38ed7cb7dd7a"_guid,
      "8b7afbaccc6d45f408572bde752fb716"_guid, "8c0aa675787154c4aadcf25cdeaea0a8"_guid,
      "8cffe7215c0af9844b722e669686a1a6"_guid, "90995ac9d7280ea4fae3bf7df5fdc146"_guid,
      "90b56d3c5b0edb7418111dba68f42bab"_guid, "91877201d94a38048a1a6a9d15503077"_guid,
      "93c84e4f0e4d11d49acc7518052ae251"_guid, "9443328bbbc27d4419103ed80d187900"_guid,
      "94f3070056cce5048858ed690944e73d"_guid, "95c6ddbc0188b254687ed23270875048"_guid,
      "9acc8b2cf0ab933458a8ffb4e4b37fe3"_guid, "a467c02ec3942104eb6386f0e79b9c9b"_guid,
      "a9fa2a16f779be049ae0a06d493e6ce7"_guid, "ac64d31da463e8c45a3637dec9d88b75"_guid,
      "b12eda43a1c10164fbb8f60382d604bd"_guid, "b3ba6cf3d29b6cc4bb6aaaf220e24122"_guid,
      "b41e727fdda450847a7bd604e26f05ed"_guid, "b60c6ce372f398541b81841df960bb32"_guid,
      "b8453b56b606ba640957903b3717a005"_guid, "c381b7817f87b104e93838cfb04c851b"_guid,
      "c3c7ebd859be8a64597cc01096f7f34f"_guid, "c7250af75e246de4496f44e795f27879"_guid,
      "caac12a57f19fb449b400e86fd2aa617"_guid, "d132d09886ecc0f40b6198d78f92b18b"_guid,
      "d3008d3de1c6a1e4d948753f96de9d6c"_guid, "d342933dc8621da4aa774ddf343b0c08"_guid,
      "d8ae6f4ba803d7b4f9896d265e0b4880"_guid, "db8de2d0eda23614a84d4949c832dbe4"_guid,
      "debb7e0b92d911d41a79009885df927d"_guid, "e01dc0fae558c4a4f9efac8482c96d98"_guid,
      "e2d0598124e1af3428725b1b72664a6f"_guid, "e2eff4c689493704ca692934da7e2ca8"_guid,
      "e793f6c9f3a9fd644911349e72a18ec2"_guid, "ea6cac17462c1cf47ba2610471d31f16"_guid,
      "eb1f19fb19db3164ba3f679614ea3358"_guid, "eced3b2d277c99347881b898a63931e5"_guid,
      "ef045d2be395dc44ab7528bf08f37175"_guid, "efb214a0b138b444eaaf88143c430556"_guid,
      "f258443dba3183f419c753e252839f36"_guid, "f8f8ebb17e13ad644aa2ab500be6b24d"_guid,
      "fc1cbd9bb1691e0469fe1b2523e13ce7"_guid, "fefb568b4c237ad4b8fee8a801c72fee"_guid,
  };
  if (guid == stock_controller.guid) return StockAsset::controller;
  if (guid == "16246999dbc79d445a4fd724a5de197e"_guid || guid == "2cdb474c73e27f948b3e8ad6afa457d2"_guid)
    return StockAsset::override_controller;
  if (guid == "e515756f6fe01514ca3d7b4199f2550f"_guid) return StockAsset::movement_tree;
  return std::ranges::find(clips, guid) != clips.end() ? StockAsset::clip : StockAsset::none;
}

}  // namespace aaslint::unity
