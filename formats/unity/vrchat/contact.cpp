#include "formats/unity/vrchat/parts_reader.hpp"

namespace aaslint::unity::components {

void read_contact(const Placed& component, PartsReader& reader) {
  if (component["collisionTags"].items().empty()) return;
  vrchat::Contact contact{
      .object = reader.object(component), .local_only = component["localOnly"].flag(), .where = component.where()};
  if (component.is(vrchat_receiver)) {
    contact.parameter = component["parameter"].text();
    contact.counts_touches = component["receiverType"].integer() == 0;
    contact.by_proximity = component["receiverType"].integer() == 2;
    contact.where = component["parameter"].where();
  }
  reader.parts.contacts.push_back(std::move(contact));
}

const ComponentType vrchat_receiver{
    .name = "VRC Contact Receiver",
    .scripts = {{"80f1b8067b0760e4bb45023bc2e9de66"_guid, -1450912254}},
    .fields = "collisionTags localOnly parameter receiverType",
    .expect_whole = [](const Document& saved, const Property&) { saved.expect_if_last("parameter"); },
};

const ComponentType vrchat_sender{
    .name = "VRC Contact Sender",
    .scripts = {{"80f1b8067b0760e4bb45023bc2e9de66"_guid, -802764141}},
    .fields = "collisionTags localOnly",
};

}  // namespace aaslint::unity::components
