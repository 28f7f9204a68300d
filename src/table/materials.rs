//! The shaders. All take a tint and four numbers; each file says what they mean.

use bevy::asset::uuid_handle;
use bevy::prelude::*;
use bevy::render::render_resource::AsBindGroup;
use bevy::shader::ShaderRef;
use bevy::sprite_render::{AlphaMode2d, Material2d, Material2dPlugin};

macro_rules! materials {
    ($($name:ident $file:literal $id:literal $alpha:ident),+) => {
        $(
            #[derive(Asset, TypePath, AsBindGroup, Clone, Default)]
            pub struct $name {
                #[uniform(0)]
                pub tint: LinearRgba,
                #[uniform(0)]
                pub shape: Vec4,
            }

            impl $name {
                const SHADER: Handle<Shader> = uuid_handle!($id);
            }

            impl Material2d for $name {
                fn fragment_shader() -> ShaderRef {
                    Self::SHADER.into()
                }

                fn alpha_mode(&self) -> AlphaMode2d {
                    AlphaMode2d::$alpha
                }
            }
        )+

        pub fn plugin(app: &mut App) {
            app.init_resource::<Quad>().add_systems(Update, redraw_when_back_in_view);
            $(
                let shader = Shader::from_wgsl(include_str!(concat!(env!("OUT_DIR"), "/", $file)), $file);
                app.world_mut().resource_mut::<Assets<Shader>>().insert($name::SHADER.id(), shader).ok();
                app.add_plugins(Material2dPlugin::<$name>::default());
            )+
        }
    };
}

materials! {
    Stars "stars.wgsl" "6d0f3c52-1b7e-4a55-9c11-7a1e5f0b2c01" Opaque,
    Vortex "vortex.wgsl" "6d0f3c52-1b7e-4a55-9c11-7a1e5f0b2c02" Blend,
    Globe "planet.wgsl" "6d0f3c52-1b7e-4a55-9c11-7a1e5f0b2c03" Blend,
    Light "light.wgsl" "6d0f3c52-1b7e-4a55-9c11-7a1e5f0b2c04" Blend
}

impl Light {
    pub const HAZE: Vec4 = Vec4::X;
    pub const RING: Vec4 = Vec4::Y;
}

/// The unit square that every shader draws on.
#[derive(Resource)]
pub struct Quad(Handle<Mesh>);

impl FromWorld for Quad {
    fn from_world(world: &mut World) -> Self {
        Self(world.add_asset(Rectangle::new(1.0, 1.0)))
    }
}

impl Quad {
    pub fn mesh(&self) -> Mesh2d {
        Mesh2d(self.0.clone())
    }

    pub(super) fn of<M: Material2d>(
        &self,
        material: Handle<M>,
        size: f32,
        depth: super::Depth,
    ) -> impl Bundle + use<M> {
        (
            self.mesh(),
            MeshMaterial2d(material),
            Transform::from_xyz(0.0, 0.0, depth.z()).with_scale(Vec3::new(size, size, 1.0)),
        )
    }
}

/// Bevy 0.19 forgets a camera's meshes while it is switched off or its window has no size, and then
/// takes up only those that change.
fn redraw_when_back_in_view(
    camera: Single<&Camera>,
    mut meshes: Query<&mut Mesh2d>,
    mut was_out_of_view: Local<bool>,
) {
    let has_room = camera.physical_target_size().is_some_and(|size| size.min_element() > 0);
    let is_in_view = camera.is_active && has_room;
    if std::mem::replace(&mut *was_out_of_view, !is_in_view) && is_in_view {
        meshes.iter_mut().for_each(|mut mesh| mesh.set_changed());
    }
}
