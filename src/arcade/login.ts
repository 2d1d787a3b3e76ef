import type { AuthContext, AuthenticationType, KeyboardAuthContext, PublicKeyAuthContext } from 'ssh2';
import { InputError } from '../core/input-error';
import { fingerprintOf, type Password, ssh2 } from './credentials';
import { type GuestBook, guestName } from './guest-book';
import type { Limits } from './limits';

export interface LoginRules {
  readonly book: GuestBook;
  readonly password: Password | undefined;
  readonly limits: Limits;
}

export const nameIsTaken = (name: string): string =>
  `The name ${name} belongs to somebody's SSH key. Use that key, or come in under another name.`;

/**
 * One connection's way in. A client tries no credentials first, then its keys, and then keyboard-interactive. So the
 * first is refused, a key is taken if the name is its own or nobody's, and the last lets in those who have no key.
 */
export class Login {
  /** Set once the client is in. */
  name: string | undefined;
  /** The fingerprint of the key that it has proved to hold. */
  key: string | undefined;
  /** Why it was last turned away. */
  refusal: string | undefined;
  userName = '';
  private tries = 0;
  private passwords = 0;

  constructor(
    private readonly rules: LoginRules,
    private readonly address: string,
    private readonly hangUp: () => void,
  ) {}

  answer(context: AuthContext): void {
    const { book, password, limits } = this.rules;
    this.userName = context.username;
    if (++this.tries > limits.triesPerLogin) {
      this.refusal ??= 'Too many tries.';
      this.hangUp();
      return;
    }
    const name = guestName(context.username);
    if (name instanceof InputError) {
      this.refuse(context, name.message);
      return;
    }
    const owner = book.ownerOf(name)?.key;
    if (context.method === 'publickey') this.tryKey(context, name, owner);
    else if (owner !== undefined && owner !== this.key) this.refuse(context, nameIsTaken(name));
    else if (password?.isLockedFor(this.address)) {
      this.refuse(
        context,
        `Too many wrong passwords from your address. Try again in ${limits.wrongPasswordMinutes} minutes.`,
      );
    } else if (context.method === 'password') this.tryPassword(context, name, context.password);
    else if (context.method !== 'keyboard-interactive') this.reject(context);
    else if (!password) this.accept(context, name);
    else this.askForPassword(context, name);
  }

  private tryKey(context: PublicKeyAuthContext, name: string, owner: string | undefined): void {
    const { key: offered, signature, blob, hashAlgo } = context;
    const key = ssh2().utils.parseKey(offered.data);
    const fingerprint = key instanceof Error ? undefined : fingerprintOf(key.getPublicSSH());
    if (owner !== undefined && owner !== fingerprint) this.refuse(context, nameIsTaken(name));
    else if (key instanceof Error) this.reject(context);
    // With no signature it only asks whether this key would do, and proves nothing.
    else if (!signature || !blob) context.accept();
    else if (key.verify(blob, signature, hashAlgo) !== true) this.refuse(context, "The key's signature is wrong.");
    else {
      this.key = fingerprint;
      if (this.rules.password) this.reject(context, true);
      else this.accept(context, name);
    }
  }

  private askForPassword(context: KeyboardAuthContext, name: string): void {
    const prompt = `${this.passwords > 0 ? 'That was not it. ' : ''}The arcade's password: `;
    context.prompt([{ prompt, echo: false }], (answers: string[] | Error) => {
      if (Array.isArray(answers)) this.tryPassword(context, name, answers[0] ?? '');
    });
  }

  private tryPassword(context: AuthContext, name: string, guess: string): void {
    const { password, limits } = this.rules;
    if (this.passwords < limits.passwordsPerLogin && (!password || password.accepts(guess, this.address))) {
      this.accept(context, name);
      return;
    }
    this.refusal = 'Wrong password.';
    if (++this.passwords < limits.passwordsPerLogin) this.reject(context);
    else if (context.method === 'password') this.hangUp();
    else this.refuse(context, 'Wrong password, too many times. Ask the host for it.');
  }

  /** Keyboard-interactive is the only way to say why, and the last that a client tries. */
  private refuse(context: AuthContext, reason: string): void {
    if (context.method !== 'none') this.refusal = reason;
    if (context.method === 'keyboard-interactive') context.prompt([], '', reason, () => this.hangUp());
    else this.reject(context);
  }

  private reject(context: AuthContext, isPartialSuccess = false): void {
    const ways: AuthenticationType[] = this.key ? [] : ['publickey'];
    context.reject(
      [...ways, 'keyboard-interactive', ...(this.rules.password ? ['password' as const] : [])],
      isPartialSuccess,
    );
  }

  private accept(context: AuthContext, name: string): void {
    [this.name, this.refusal] = [name, undefined];
    context.accept();
  }
}
