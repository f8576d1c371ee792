// What a mesh does on every platform. Each back end has its own Draw and destructor.

#include "cMesh.h"

#include <Engine/Assets/cPool.h>
#include <Engine/Watching/Ledger.h>
#include <Engine/Watching/Marks.h>

namespace example {
namespace {
cPool<cMesh> s_meshPool;
}  // namespace

cMesh* cMesh::Load(const char* name, const sShape& shape) {
  auto* mesh = new cMesh(shape);
  BY_HAND(FRAMELAB_CREATED(mesh, "mesh", name));
  Ledger::NoteBirth(mesh, "cMesh", name);
  return mesh;
}

cMesh::cMesh(const sShape& shape)
    : m_shapeToSend(&shape), m_indexCount(static_cast<uint16_t>(shape.indices.size())) {}

void* cMesh::operator new(std::size_t /*bytes*/) { return s_meshPool.Take(); }

void cMesh::operator delete(void* memory) { s_meshPool.GiveBack(memory); }

}  // namespace example
