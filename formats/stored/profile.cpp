#include "formats/stored/profile.hpp"

namespace aaslint {

const Profile* ProfileFile::find(std::string_view name) const {
  for (const auto& [own_name, profile] : profiles) {
    if (own_name == name) return &profile;
  }
  return nullptr;
}

ProfileFile read_profiles(const Value& root) {
  if (root.kind != Value::Kind::map || root.find("savedSettings") == nullptr) {
    root.fail("This file is not one of the game's profile files.",
              "Take the avatar's .advavtr file from ChilloutVR_Data/AvatarsAdvancedSettingsProfiles.");
  }
  ProfileFile file;
  if (const Value* name = root.find("defaultProfileName")) file.default_name = name->scalar;
  for (const Value& saved : root.at("savedSettings").items()) {
    Profile& profile = file.profiles.emplace_back(saved.at("profileName").scalar, Profile()).second;
    for (const Value& item : saved.at("values").items())
      profile.push_back({item.at("name").scalar, item.at("value").number()});
  }
  return file;
}

}  // namespace aaslint
