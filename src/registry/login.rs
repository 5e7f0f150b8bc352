//! Logs in to a registry with what Docker or Podman has stored.

use docker_credential::DockerCredential;
use http::header::WWW_AUTHENTICATE;
use oci_client::errors::OciDistributionError as Fault;
use oci_client::secrets::RegistryAuth;
use oci_client::{Client, Reference, RegistryOperation};
use serde::Deserialize;

fn credential(image: &Reference) -> Option<DockerCredential> {
    let server = match image.registry() {
        "docker.io" => "https://index.docker.io/v1/",
        other => other,
    };
    docker_credential::get_credential(server)
        .or_else(|_| docker_credential::get_podman_credential(image.registry()))
        .ok()
}

/// The login that the client can use by itself. An identity token is none, and waits for [`log_in`].
pub fn stored(image: &Reference) -> RegistryAuth {
    match credential(image) {
        Some(DockerCredential::UsernamePassword(user, password)) => {
            RegistryAuth::Basic(user, password)
        }
        _ => RegistryAuth::Anonymous,
    }
}

/// Gets the client a token for one repository.
pub async fn log_in(
    client: &Client,
    image: &Reference,
    operation: RegistryOperation,
) -> Result<(), Fault> {
    client
        .store_auth_if_needed(image.resolve_registry(), &stored(image))
        .await;
    let login = match credential(image) {
        Some(DockerCredential::IdentityToken(token)) => {
            let login = RegistryAuth::Bearer(access_token(image, operation, &token).await?);
            // A push also asks which layers are there.
            client.auth(image, &login, RegistryOperation::Pull).await?;
            login
        }
        _ => stored(image),
    };
    client.auth(image, &login, operation).await.map(drop)
}

/// Trades an identity token, such as `az acr login` stores, for access. It is OAuth 2's refresh token.
async fn access_token(
    image: &Reference,
    operation: RegistryOperation,
    identity: &str,
) -> Result<String, Fault> {
    #[derive(Deserialize)]
    struct Grant {
        access_token: String,
    }

    let http = reqwest::Client::builder()
        .user_agent("karmadm")
        .timeout(super::CONNECT_WITHIN * 3)
        .build()?;
    let refusal = http
        .get(format!("https://{}/v2/", image.resolve_registry()))
        .send()
        .await?;
    let challenges = refusal
        .headers()
        .get(WWW_AUTHENTICATE)
        .and_then(|header| header.to_str().ok());
    let challenges =
        http_auth::parse_challenges(challenges.unwrap_or_default()).unwrap_or_default();
    let parameter = |wanted: &str| {
        let mut parameters = challenges.iter().flat_map(|challenge| &challenge.params);
        let (_, value) = parameters.find(|(name, _)| name.eq_ignore_ascii_case(wanted))?;
        Some(value.to_unescaped())
    };
    let realm = parameter("realm").filter(|realm| realm.starts_with("https://"));
    let realm = realm.ok_or(Fault::AuthenticationFailure(
        "it names no https server for tokens".into(),
    ))?;

    let actions = if operation == RegistryOperation::Push {
        "pull,push"
    } else {
        "pull"
    };
    let form = [
        ("grant_type", "refresh_token"),
        ("refresh_token", identity),
        ("client_id", "karmadm"),
        ("service", &parameter("service").unwrap_or_default()),
        (
            "scope",
            &format!("repository:{}:{actions}", image.repository()),
        ),
    ];
    let reply = http.post(realm).form(&form).send().await?;
    if reply.status().is_client_error() {
        return Err(Fault::AuthenticationFailure(reply.text().await?));
    }
    Ok(reply
        .error_for_status()?
        .json::<Grant>()
        .await?
        .access_token)
}
