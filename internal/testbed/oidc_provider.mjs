// Serves oidc-provider on loopback: node oidc_provider.mjs ISSUER REDIRECT_URI id_token|userinfo
// Its sign-in page asks for no password. It takes the claims of the account as ?claims=JSON.
import { createServer } from "node:http";
import Provider from "oidc-provider";

const [issuer, redirect, claimsIn] = process.argv.slice(2);
const accounts = new Map();

const provider = new Provider(issuer, {
  clients: [{ client_id: "countersign", client_secret: "client-secret", redirect_uris: [redirect] }],
  claims: { openid: ["sub"], email: ["email", "email_verified", "xms_edov"] },
  conformIdTokenClaims: claimsIn === "userinfo",
  pkce: { required: () => true },
  features: { devInteractions: { enabled: false } },
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ ...accounts.get(sub), sub }) }),
});

async function signIn(request, response, claims) {
  if (claims === null) {
    response.setHeader("Content-Type", "text/html");
    return response.end("<form><label>Claims <input name=claims></label><button>Continue</button></form>");
  }
  if (!claims) return provider.interactionFinished(request, response, { error: "access_denied" });
  const accountId = JSON.parse(claims).sub ?? `account-${accounts.size}`;
  accounts.set(accountId, JSON.parse(claims));
  const grant = new provider.Grant({ accountId, clientId: "countersign" });
  grant.addOIDCScope("openid email");
  return provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
}

const serve = provider.callback();
const { hostname, port } = new URL(issuer);
createServer((request, response) => {
  const { pathname, searchParams } = new URL(request.url, issuer);
  if (pathname.startsWith("/interaction/")) signIn(request, response, searchParams.get("claims"));
  else serve(request, response);
}).listen(port, hostname);
